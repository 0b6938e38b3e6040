from typing import Any

from django.core.management.base import CommandError, CommandParser

from recommendations.api.week_report import week_report
from recommendations.state import read_situation
from recommendations.week.ahead import WeekAhead
from recommendations.week.builder import build_week
from recommendations.week.findings import findings
from recommendations.week.forms import AnswersForm
from recommendations.week.state import read_week
from recommendations.week.store import kept_lifts, save_week
from recovery.options import RecoveryOptions
from training.athletes.commands import AthleteCommand
from training.common.formatting import plain
from training.log.week_answers import (
    FEWEST_DAYS,
    FEWEST_MINUTES,
    GOALS,
    MOST_DAYS,
    MOST_MINUTES,
    Answers,
)

FLAGS = {
    "goal": "--goal",
    "days": "--days",
    "minutes": "--minutes",
    "favoured": "--priority",
    "left_out": "--leave-out",
}


class Command(AthleteCommand):
    help = "Shows the coming sessions and each muscle's sets, or builds a week."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        RecoveryOptions.add_flags(parser)
        parser.add_argument("--build", action="store_true", help="and save it as the rotation")
        parser.add_argument("--goal", type=str.lower, help=", ".join(GOALS))
        parser.add_argument("--days", help=f"{FEWEST_DAYS} to {MOST_DAYS}")
        parser.add_argument("--minutes", help=f"of a session, {FEWEST_MINUTES} to {MOST_MINUTES}")
        for name in ("favoured", "left_out"):
            parser.add_argument(
                FLAGS[name], dest=name, action="extend", nargs="+", type=str.lower, metavar="MUSCLE"
            )

    def handle(self, *args: Any, **flags: Any) -> None:
        athlete, options = self.athlete(flags["user"]), RecoveryOptions.from_flags(flags)
        at, answers = options.moment(athlete), _answers(flags)
        shortfalls = []
        if answers:
            situation = read_situation(athlete, at, options.model)
            built = build_week(situation, answers, kept_lifts(athlete, situation))
            save_week(athlete, answers, built)
            shortfalls = [str(each) for each in built.shortfalls]
        week = read_week(athlete, read_situation(athlete, at, options.model))
        if flags["json"]:
            self.print_json(week_report(week) | ({"shortfalls": shortfalls} if answers else {}))
        else:
            self.print_week(week)
            for sentence in shortfalls:
                self.stdout.write(f"{sentence}.")

    def print_week(self, week: WeekAhead) -> None:
        for session in week.sessions:
            self.stdout.write(f"{session.workout.outline.name}, {session.minutes} min")
            rows = (
                [e.slot.lift.name, e.prescription or e.slot.sets] for e in session.workout.slots
            )
            self.print_table(["Exercise", "Sets"], rows)
            self.stdout.write("")
        sets = (
            [each.name, plain(each.done), plain(each.planned), "{}-{}".format(*each.target)]
            for each in week.muscles
        )
        self.print_table(["Muscle", "Done", "Planned", "Target"], sets)
        for finding in findings(week):
            self.stdout.write(f"{finding.problem}. {finding.mend}.")


def _answers(flags: dict[str, Any]) -> Answers | None:
    given = {name: flags[name] for name in FLAGS if flags[name] is not None}
    if not flags["build"]:
        if given:
            raise CommandError(f"{FLAGS[next(iter(given))]}: It needs --build.")
        return None
    if not (form := AnswersForm(given)).is_valid():
        name, errors = next(iter(form.errors.items()))
        raise CommandError(f"{FLAGS[name]}: {errors[0]}")
    return form.answers
