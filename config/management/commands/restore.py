from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from config.database.restore import restore


class Command(BaseCommand):
    help = "Checks a backup and puts it in the database's place, keeping what it replaces."
    requires_system_checks: list[str] = []  # the database may be damaged

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError(
                "On PostgreSQL, give what pg_dump wrote to pg_restore. "
                "To bring in a backup of SQLite, use `freshset move_from_sqlite FILE`."
            )
        kept = restore(Path(file))
        self.stdout.write(f"Restored {file}.")
        if kept:
            self.stdout.write(f"The database that it replaced is kept as {kept}.")
