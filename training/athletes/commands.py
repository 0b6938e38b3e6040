"""What the management commands share."""

import json
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from training.athletes.models import Athlete
from training.athletes.revision import acting_for


class AthleteCommand(BaseCommand):
    """A command about the athlete that --user names."""

    requires_system_checks: list[str] = []  # they load every view; `serve` runs them

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--user", required=True, metavar="NAME")

    def execute(self, *args: Any, **options: Any) -> Any:
        with ExitStack() as self._until_done:
            return super().execute(*args, **options)

    def athlete(self, name: str) -> Athlete:
        if Athlete._meta.db_table in connection.introspection.table_names():
            with suppress(Athlete.DoesNotExist):
                athlete = Athlete.objects.get_by_natural_key(name)
                self._until_done.enter_context(acting_for(athlete))
                return athlete
        raise CommandError(f"There is no athlete named “{name}”. `freshset add_user` makes one.")

    def print_json(self, value: Any) -> None:
        self.stdout.write(json.dumps(value, indent=2))

    def print_table(self, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        lines = [list(header), *([str(cell) for cell in row] for row in rows)]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        for line in lines:
            self.stdout.write("  ".join(map(str.ljust, line, widths)).rstrip())
