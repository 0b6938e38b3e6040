from typing import Any

from django.core.management.base import CommandError, CommandParser

from recommendations.api.options import TargetOptions
from recommendations.api.targets_report import advice_report
from training.athletes.commands import AthleteCommand
from training.common.formatting import plain
from training.log.workouts.find import Refused


class Command(AthleteCommand):
    help = "Gives the sets to do in one exercise."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        TargetOptions.add_flags(parser)

    def handle(self, *args: Any, **flags: Any) -> None:
        athlete = self.athlete(flags["user"])
        try:
            report = advice_report(TargetOptions.from_flags(flags).advice(athlete))
        except Refused as refused:
            raise CommandError(f"--{refused}") from None
        if flags["json"]:
            self.print_json(report)
            return
        self.stdout.write(f"{report['reason']}.")
        columns = ("weight", "reps", "seconds")
        self.print_table(
            ["Kind", report["unit"], "Reps", "Seconds"],
            ([each["kind"], *(plain(each[name]) for name in columns)] for each in report["sets"]),
        )
