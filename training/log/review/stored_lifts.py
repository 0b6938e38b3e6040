"""Keeps a name apart from the exercise that it resembles, and finds such names in a stored log."""

from collections import defaultdict
from dataclasses import replace

from training.athletes.models import Athlete
from training.library.catalogue import catalogue_for
from training.library.lift import Lift
from training.library.models import NAME_LENGTH
from training.library.own_exercises import save_own_exercise
from training.log.models import Set
from training.log.review.names import answer_name
from training.log.review.other_lifts import Bests, note_set


def keep_apart(athlete: Athlete, name: str, like: Lift) -> Lift:
    """Makes the name an own exercise with that one's muscles, if it is not one yet."""
    name = name[:NAME_LENGTH]
    own = (lift for lift in catalogue_for(athlete).lifts if lift.is_own)
    lift = next((each for each in own if each.name.casefold() == name.casefold()), None)
    lift = lift or save_own_exercise(athlete, replace(like, id=0, name=name, cue="", retired=False))
    answer_name(athlete, name, lift)
    return lift


def answered_names(athlete: Athlete) -> set[str]:
    return {name.casefold() for name in athlete.name_answers.values_list("name", flat=True)}


def stored_bests(athlete: Athlete) -> Bests:
    known = catalogue_for(athlete).by_id
    bests: Bests = defaultdict(dict)
    sets = Set.objects.counted().filter(entry__workout__athlete=athlete)
    sets = sets.exclude(entry__exercise=None).exclude(entry__workout__batch__is_sample=True)
    rows = sets.values_list(
        *("entry__logged_as", "entry__exercise_id", "entry__workout__date"),
        *("kind", "weight", "unit", "reps"),
        named=True,
    )
    for row in rows.order_by().distinct():
        key = (row.entry__logged_as, known[row.entry__exercise_id])
        note_set(bests[key], row.entry__workout__date, row)
    return bests
