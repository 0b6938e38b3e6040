from typing import Any

from django.core.management.base import CommandParser

from recovery.options import RecoveryOptions
from recovery.report import recovery_report
from training.athletes.commands import AthleteCommand


class Command(AthleteCommand):
    help = "Shows how recovered each muscle is."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        RecoveryOptions.add_flags(parser)

    def handle(self, *args: Any, **flags: Any) -> None:
        recovery = RecoveryOptions.from_flags(flags).state(self.athlete(flags["user"])).recovery
        if flags["json"]:
            self.print_json(recovery_report(recovery))
            return
        self.print_table(
            ["Muscle", "Recovery", "Status", "Mostly from"],
            (
                [
                    muscle.name,
                    f"{muscle.recovery_pct}%",
                    muscle.status,
                    ", ".join(f"{c.exercise} ({c.date})" for c in muscle.top_contributors),
                ]
                for muscle in recovery.muscles.values()
            ),
        )
        if recovery.unmapped:
            self.stdout.write(f"\nNot counted, because unmapped: {', '.join(recovery.unmapped)}")
