from typing import Any

from django.core.management.base import CommandParser

from recommendations.api.options import PlanOptions
from recommendations.api.plan_report import plan_report
from recommendations.plan import Plan
from recommendations.plan.preview import Preview
from recommendations.templatetags.targets import every_set
from training.athletes.commands import AthleteCommand
from training.athletes.models import Athlete


class Command(AthleteCommand):
    help = "Builds today's workout."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        PlanOptions.add_flags(parser)

    def handle(self, *args: Any, **flags: Any) -> None:
        athlete = self.athlete(flags["user"])
        answer = PlanOptions.from_flags(flags).answer(athlete)
        if flags["json"]:
            self.print_json(plan_report(answer))
        else:
            self.print_plan(answer.plan, answer.preview, athlete)

    def print_plan(self, plan: Plan, preview: Preview, athlete: Athlete) -> None:
        if plan.done_for_today:
            self.stdout.write("Done for today.")
        if plan.rest_until:
            self.stdout.write(f"Rest until {plan.rest_until.astimezone(athlete.zone):%A %H:%M}.")
        self.stdout.write(
            f"{plan.name}, {plan.minutes} min. {plan.basis}." if plan.picks else f"{plan.basis}."
        )
        if preview.lines:
            self.print_table(
                ["Exercise", "Sets", "Load", "Why"],
                (
                    [
                        line.checked.slot.lift.name,
                        line.checked.slot.sets,
                        every_set(line.advice),
                        line.pick.reason,
                    ]
                    for line in preview.lines
                ),
            )
        if plan.others:
            self.stdout.write(f"Other days: {', '.join(each.day.name for each in plan.others)}.")
