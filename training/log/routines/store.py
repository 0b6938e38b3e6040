"""Routines as outlines, and outlines as routines."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.db import transaction
from django.http import Http404

from training.athletes.models import Athlete
from training.library.catalogue import Catalogue
from training.log.models import Routine, RoutineItem
from training.log.order import next_position
from training.log.outline import Outline, Slot
from training.log.values import LoggedWorkout

MAX_REPS = 1000


def read_routines(
    athlete: Athlete, catalogue: Catalogue, workouts: Iterable[LoggedWorkout] = ()
) -> list[Outline]:
    """`workouts`, oldest first, say when each routine was last done."""
    last_done = {workout.routine_id: workout.started_at for workout in workouts}
    slots = defaultdict(list)
    for item in RoutineItem.objects.filter(routine__athlete=athlete):
        lift = catalogue.by_id[item.exercise_id]
        slots[item.routine_id].append(
            Slot(lift, item.sets, item.rep_min, item.rep_max, item.superset)
        )
    return [
        Outline(each.name, tuple(slots[each.pk]), each.pk, each.in_rotation, last_done.get(each.pk))
        for each in athlete.routines.all()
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
