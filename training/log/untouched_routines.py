"""Tells the routines that Freshset made from those that the lifter has made their own."""

from collections.abc import Collection
from hashlib import sha256

from training.athletes.models import Athlete
from training.library.catalogue import catalogue_for
from training.log.outline import Outline
from training.log.routine_store import read_routines
from training.log.split import starter_days

STARTER = "starter"


def digest_of(day: Outline, maker: str = "") -> str:
    """For `Routine.built_as`. The maker is the week builder unless it is named."""
    rows = [(s.lift.slug, s.sets, s.reps, s.superset, s.lines) for s in day.slots]
    return sha256((maker + repr((day.name, rows))).encode()).hexdigest()


def mark_as_starter(athlete: Athlete, ids: Collection[int]) -> None:
    for each in read_routines(athlete, catalogue_for(athlete).lifts):
        if each.routine_id and each.routine_id in ids:
            athlete.routines.filter(pk=each.routine_id).update(built_as=digest_of(each, STARTER))


def is_rotation_untouched(athlete: Athlete) -> bool:
    """Whether it has only a built week or a starter, of which no day was edited or trained."""
    rotation = athlete.routines.filter(in_rotation=True)
    marks = dict(rotation.values_list("pk", "built_as"))
    if not marks or athlete.workouts.in_log().filter(routine__in=rotation).exists():
        return False
    lifts = catalogue_for(athlete).lifts
    shipped = {digest_of(day.outline) for days in starter_days(lifts) for day in days}
    return all(
        marks[each.routine_id] in (digest_of(each), digest_of(each, STARTER))
        or digest_of(each) in shipped  # one that was added before starters were marked
        for each in read_routines(athlete, lifts)
        if each.routine_id in marks
    )
