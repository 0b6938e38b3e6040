from typing import Any

from django.core.management.base import CommandParser

from recommendations.api.exercise_report import recommendations_report
from recommendations.api.options import RecommendOptions
from training.athletes.commands import AthleteCommand


class Command(AthleteCommand):
    help = "Ranks the exercises that the current gym allows."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        RecommendOptions.add_flags(parser)

    def handle(self, *args: Any, **flags: Any) -> None:
        ranked = RecommendOptions.from_flags(flags).ranked(self.athlete(flags["user"]))
        if flags["json"]:
            self.print_json(recommendations_report(ranked))
        elif not ranked:
            self.stdout.write("No exercises available with your equipment")
        else:
            self.print_table(
                ["Exercise", "Score", "Status", "Risk", "Why"],
                (
                    [i.lift.name, i.score, i.status, f"{i.risk} {i.risk_level.name}", i.explanation]
                    for i in ranked
                ),
            )
