import io
import sys
from typing import Any

from training.athletes.commands import AthleteCommand
from training.exchange.export import export_log


class Command(AthleteCommand):
    help = "Writes an athlete's log to standard output as CSV, a row per set."

    def handle(self, *args: Any, **options: Any) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # Windows would use its local code page, and double the CSV's line ends.
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        export_log(self.athlete(options["user"]), self.stdout)
