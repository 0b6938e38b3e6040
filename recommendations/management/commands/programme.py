from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import CommandError, CommandParser

from recommendations.api.programme_report import NONE_RUNNING, programme_report
from recommendations.programme.forms import weight_field
from recommendations.programme.proposals import fitted
from recommendations.programme.state import begin
from recommendations.state import read_situation
from recommendations.templatetags.targets import every_set
from training.athletes.commands import AthleteCommand
from training.athletes.models import Athlete
from training.log.models import Programme
from training.log.programmes.definition import Definition
from training.log.programmes.replay import WEIGHTS
from training.log.programmes.shipped import SHIPPED
from training.log.programmes.store import copy_of, record, running_programme
from training.log.programmes.text_file import read_definition


class Command(AthleteCommand):
    help = "Starts a programme, or shows its next session."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--start", metavar="SLUG", help=", ".join(SHIPPED))
        parser.add_argument(
            "--weight",
            action="extend",
            nargs="+",
            metavar="EXERCISE=N",
            help="an exercise's training max or first working weight, in the athlete's unit",
        )
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **flags: Any) -> None:
        athlete, weights = self.athlete(flags["user"]), flags["weight"] or []
        if flags["start"]:
            _start(athlete, flags["start"].lower(), weights)
        elif weights and (running := running_programme(athlete)):
            given = _by_lift(weights, read_definition(running.text))
            record(running, WEIGHTS, weights=given, units=dict.fromkeys(given, athlete.unit))
        if not (found := programme_report(athlete)):
            raise CommandError(f"{NONE_RUNNING} --start takes one of {', '.join(SHIPPED)}.")
        report, workout = found
        if flags["json"]:
            self.print_json(report)
        else:
            self.stdout.write(f"{report['name']}. Week {report['week']}, day {report['day']}.")
            lines = ([each.slot.lift.name, every_set(each.advice)] for each in workout.slots)
            self.print_table(["Exercise", "Sets"], lines)


def _start(athlete: Athlete, slug: str, weights: list[str]) -> None:
    if slug not in SHIPPED:
        raise CommandError(f"--start: “{slug}” is not one of {', '.join(SHIPPED)}.")
    situation = read_situation(athlete)
    text = fitted(situation, SHIPPED[slug])
    given = _by_lift(weights, read_definition(SHIPPED[slug]), read_definition(text))
    programme = copy_of(athlete, slug)
    if text != programme.text:  # a copy that has been run keeps the lifts that this gym lacks
        programme = Programme(athlete=athlete, slug=slug)
    begin(programme, situation, text, given, dict.fromkeys(given, athlete.unit), is_typed=True)


def _by_lift(flags: list[str], *definitions: Definition) -> dict[str, float]:
    """Of an exercise's lifts the first is meant, such as its T1."""
    tracks = [each for definition in definitions for each in definition.tracks.items()]
    firsts = {track.exercise: key for key, track in reversed(tracks)}
    weights = {}
    for flag in flags:
        exercise, _, number = flag.partition("=")
        if not (key := firsts.get(exercise.strip().lower())):
            raise CommandError(f"--weight: “{exercise}” is not one of {', '.join(sorted(firsts))}.")
        try:
            weights[key] = float(weight_field().clean(number))
        except ValidationError as error:
            raise CommandError(f"--weight {flag}: {error.messages[0]}") from None
    return weights
