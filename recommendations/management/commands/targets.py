from typing import Any

from django.core.management.base import CommandParser

from recommendations.coach.report import advice_report
from recommendations.targets import TargetOptions
from recovery.options import checked
from training.athletes.commands import AthleteCommand
from training.common.formatting import plain


class Command(AthleteCommand):
    help = "Gives the sets to do in one exercise."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        TargetOptions.add_flags(parser)

    def handle(self, *args: Any, **flags: Any) -> None:
        options = checked(TargetOptions(flags, self.athlete(flags["user"])))
        report = advice_report(options.advice())
        if flags["json"]:
            self.print_json(report)
            return
        self.stdout.write(f"{report['reason']}.")
        columns = ("weight", "reps", "seconds")
        self.print_table(
            ["Kind", report["unit"], "Reps", "Seconds"],
            ([each["kind"], *(plain(each[name]) for name in columns)] for each in report["sets"]),
        )
