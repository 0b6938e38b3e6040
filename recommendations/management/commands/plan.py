from typing import Any

from django.core.management.base import CommandParser

from recommendations.api.options import PlanOptions
from recommendations.api.plan_report import plan_report
from recommendations.plan import Plan
from recommendations.templatetags.targets import every_set
from recommendations.workout.coached import CoachedWorkout, coach_workout
from training.athletes.commands import AthleteCommand
from training.athletes.models import Athlete


class Command(AthleteCommand):
    help = "Builds today's workout."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        PlanOptions.add_flags(parser)

    def handle(self, *args: Any, **flags: Any) -> None:
        athlete = self.athlete(flags["user"])
        options = PlanOptions.from_flags(flags)
        planner = options.planner(athlete)
        if flags["json"]:
            self.print_json(plan_report(planner, options.wanted))
        else:
            plan = planner.plan(options.wanted)
            self.print_plan(plan, coach_workout(planner.situation, plan.outline), athlete)

    def print_plan(self, plan: Plan, workout: CoachedWorkout, athlete: Athlete) -> None:
        if plan.done_for_today:
            self.stdout.write("Done for today.")
        if plan.rest_until:
            self.stdout.write(f"Rest until {plan.rest_until.astimezone(athlete.zone):%A %H:%M}.")
        self.stdout.write(
            f"{plan.name}, {plan.minutes} min. {plan.basis}." if plan.picks else f"{plan.basis}."
        )
        if plan.picks:
            rows = (
                [pick.slot.lift.name, pick.slot.sets, every_set(each.advice), pick.reason]
                for pick, each in zip(plan.picks, workout.slots, strict=True)
            )
            self.print_table(["Exercise", "Sets", "Load", "Why"], rows)
        for sentence in plan.left_out:
            self.stdout.write(f"{sentence}.")
        if plan.others:
            self.stdout.write(f"Other days: {', '.join(each.day.name for each in plan.others)}.")
