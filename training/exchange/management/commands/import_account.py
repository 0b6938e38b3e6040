from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from training.athletes.commands import AthleteCommand
from training.exchange.archive.import_account import import_account
from training.exchange.errors import RefusedFile
from training.exchange.limits import MAX_BYTES


class Command(AthleteCommand):
    help = "Adds what a file from export_account holds to an athlete's account."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument(
            "--take",
            action="append",
            choices=["workouts", "routines", "programmes", "gyms", "all"],
            help="where these differ, take the archive's version; may be repeated",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        athlete, path = self.athlete(options["user"]), options["file"]
        try:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except OSError as error:
            raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
        try:
            report = import_account(athlete, data, options["take"] or ())
        except RefusedFile as refusal:
            raise CommandError(str(refusal)) from refusal
        self.stdout.write("\n".join(report.sentences()))
