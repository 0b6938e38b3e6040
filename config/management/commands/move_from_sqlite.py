from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from config.database.restore import checked_copy
from config.database.sqlite_to_postgres import copy_database
from training.athletes.models import Athlete


class Command(BaseCommand):
    help = "Fills the new PostgreSQL database at DATABASE_URL from a file that `backup` wrote."
    requires_system_checks: list[str] = []  # they load every view; `serve` runs them

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL to the PostgreSQL database to move to.")
        with checked_copy(Path(file)) as copy:
            call_command("migrate", verbosity=0)
            if Athlete.objects.exists():
                raise CommandError("That database has athletes already. Move to an empty one.")
            rows = copy_database(copy)
        self.stdout.write(f"Copied {rows:,} rows to PostgreSQL.")
