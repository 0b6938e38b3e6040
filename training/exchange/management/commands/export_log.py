import io
import sys
from typing import Any

from training.athletes.commands import AthleteCommand
from training.exchange.export import export_log


class Command(AthleteCommand):
    help = "Prints an athlete's sets as CSV. For all the rest of the account, use export_account."

    def handle(self, *args: Any, **options: Any) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # Windows would use its local code page, and double the CSV's line ends.
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        export_log(athlete := self.athlete(options["user"]), self.stdout)
        if athlete.imports.filter(is_sample=True).exists():
            self.stderr.write("The sample history is left out.")
