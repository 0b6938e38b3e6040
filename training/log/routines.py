"""Routines as outlines, and outlines as routines."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby

from django.db import transaction
from django.db.models import Exists, OuterRef, Subquery
from django.http import Http404

from training.athletes.models import Athlete
from training.library.catalogue import Catalogue
from training.log.arranging import next_position
from training.log.models import Routine, RoutineItem, Set, Workout
from training.log.outline import Outline, Slot

MAX_REPS = 1000


def read_routines(
    athlete: Athlete, catalogue: Catalogue, at: datetime | None = None
) -> list[Outline]:
    has_sets = Exists(Set.objects.filter(entry__workout=OuterRef("pk")))
    done = Workout.objects.filter(has_sets, athlete=athlete, routine=OuterRef("pk"))
    if at:
        done = done.filter(started_at__lte=at)
    rows = (
        athlete.routines.annotate(last_done=Subquery(done.values("started_at")[:1]))
        .order_by("position", "id", "items__position")
        .values_list(
            *("id", "name", "in_rotation", "last_done", "items__exercise_id"),
            *("items__sets", "items__rep_min", "items__rep_max", "items__superset"),
        )
    )
    return [
        Outline(
            name,
            tuple(Slot(catalogue.by_id[row[4]], *row[5:]) for row in items if row[4]),
            pk,
            in_rotation,
            last_done,
        )
        for (pk, name, in_rotation, last_done), items in groupby(rows, lambda row: row[:4])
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
