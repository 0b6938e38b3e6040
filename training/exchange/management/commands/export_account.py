import os
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from training.athletes.commands import AthleteCommand
from training.exchange.archive.container import check_container
from training.exchange.archive.export_account import export_account
from training.exchange.errors import RefusedFile


class Command(AthleteCommand):
    help = "Writes all that an athlete owns to one file, which import_account reads."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, **options: Any) -> None:
        athlete, path = self.athlete(options["user"]), options["file"]
        data = export_account(athlete)
        try:
            with open(path, "wb", opener=_for_owner_only) as file:
                file.write(data)
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
        self.stdout.write(f"Wrote the account of {athlete} to {path}.")
        try:
            check_container(data)
        except RefusedFile as refusal:
            self.stderr.write(f"It is complete, but Freshset could not import it. {refusal}")


def _for_owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
