"""Routines as outlines, and outlines as routines."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from itertools import groupby
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404

from training.athletes.models import Athlete
from training.athletes.queries import rows_of
from training.library.catalogue import Catalogue
from training.log.models import Routine, RoutineItem
from training.log.order import next_position
from training.log.outline import Outline, Slot
from training.log.values import LoggedWorkout

MAX_REPS = 1000
ROTATION_MEMORY = timedelta(weeks=14)  # after a longer break, the rotation starts over


def _items(athlete_id: int) -> QuerySet[Routine, Any]:
    routines = Routine.objects.filter(athlete_id=athlete_id)
    return routines.order_by("position", "id", "items__position").values_list(
        *("id", "name", "in_rotation", "items__exercise_id"),
        *("items__sets", "items__rep_min", "items__rep_max", "items__superset"),
    )


def read_routines(
    athlete: Athlete, catalogue: Catalogue, workouts: Iterable[LoggedWorkout] = ()
) -> list[Outline]:
    """`workouts`, oldest first, say when each routine was last done."""
    last_done = {workout.routine_id: workout.started_at for workout in workouts}
    rows = rows_of(_items, athlete.pk)
    return [
        Outline(
            name,
            tuple(Slot(catalogue.by_id[row[3]], *row[4:]) for row in items if row[3]),
            pk,
            in_rotation,
            last_done.get(pk),
        )
        for (pk, name, in_rotation), items in groupby(rows, lambda row: row[:3])
    ]


def get_outline(athlete: Athlete, catalogue: Catalogue, routine_id: int) -> Outline:
    for outline in read_routines(athlete, catalogue):
        if outline.routine_id == routine_id:
            return outline
    raise Http404


def next_in_rotation(routines: Sequence[Outline]) -> Outline | None:
    """The one after the routine done most recently."""
    rotation = [routine for routine in routines if routine.in_rotation and routine.slots]
    done = [(r.last_done, place) for place, r in enumerate(rotation) if r.last_done]
    following = max(done)[1] + 1 if done else 0
    return rotation[following % len(rotation)] if rotation else None


@transaction.atomic
def save_routine(athlete: Athlete, outline: Outline) -> Routine:
    routine = athlete.routines.create(name=outline.name, position=next_position(athlete.routines))
    RoutineItem.objects.bulk_create(
        RoutineItem(
            routine=routine,
            position=position,
            exercise_id=slot.lift.id,
            sets=slot.sets,
            rep_min=slot.rep_min and min(slot.rep_min, MAX_REPS),
            rep_max=slot.rep_max and min(slot.rep_max, MAX_REPS),
            superset=slot.superset,
        )
        for position, slot in enumerate(outline.slots)
    )
    return routine
