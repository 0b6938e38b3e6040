"""Restores the exercises that our own export says its athlete chose."""

from collections.abc import Collection

from training.athletes.models import Athlete
from training.library.catalogue import catalogue_for
from training.library.lift import Lift
from training.library.models import NAME_LENGTH
from training.library.own_exercises import save_own_exercise
from training.log.models import NameAnswer
from training.log.review.names import lifts_named
from training.log.whole_workout import WholeEntry


def chosen_lifts(athlete: Athlete, entries: Collection[WholeEntry]) -> dict[Lift | str, Lift]:
    """Each choice as an exercise here. An own exercise that is new here has no id yet."""
    here = {(lift.name.casefold(), lift.is_own): lift for lift in catalogue_for(athlete).lifts}
    lifts: dict[Lift | str, Lift] = {}
    for chosen in dict.fromkeys(entry.chosen for entry in entries if entry.chosen):
        if lift := here.get((chosen.name.casefold(), chosen.is_own)):
            lifts[chosen] = lift
        elif chosen.is_own:
            lifts[chosen] = chosen
        elif renamed := lifts_named(athlete, [chosen.name]):
            lifts[chosen] = renamed[chosen.name]
    return lifts


def adopt_choices(athlete: Athlete, entries: Collection[WholeEntry]) -> dict[Lift | str, Lift]:
    """Like chosen_lifts, but stores the new own exercises and remembers what names meant."""
    missing = {lift.name: lift for lift in chosen_lifts(athlete, entries).values() if not lift.id}
    for lift in missing.values():
        save_own_exercise(athlete, lift)
    lifts = chosen_lifts(athlete, entries)
    meant = {e.name[:NAME_LENGTH]: lifts[e.exercise] for e in entries if e.exercise in lifts}
    matched = lifts_named(athlete, meant)
    answers = [
        NameAnswer(athlete=athlete, name=name, exercise_id=lift.id)
        for name, lift in meant.items()
        if matched.get(name) != lift
    ]
    NameAnswer.objects.bulk_create(answers, ignore_conflicts=True)
    return lifts
