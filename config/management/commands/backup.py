from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from config.database.backup import database_path, write_backup
from config.database.migration_state import applied_migrations


class Command(BaseCommand):
    help = "Copies the database to a file. People can go on logging meanwhile."
    requires_system_checks: list[str] = []  # a wrong setting must not stand in a backup's way

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError(
                'On PostgreSQL, back up with: pg_dump --format=custom --file=FILE "$DATABASE_URL"'
            )
        if not (database_path().exists() and applied_migrations()):
            raise CommandError(f"There is nothing to back up in {database_path().parent}.")
        write_backup(Path(file))
        self.stdout.write(f"Backed up to {file}.")
