"""Routines as outlines, and outlines as routines."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db import transaction
from django.http import Http404

from training.athletes.models import Athlete
from training.athletes.revision import SETTINGS, kept_by
from training.library.lift import OTHER, Lift
from training.log.models import Routine, RoutineItem
from training.log.order import next_position
from training.log.outline import Outline, Slot, usual_reps, usual_sets
from training.log.set_lines import MAX_REPS, stored_lines, text_of


def read_routines(athlete: Athlete, lifts: Iterable[Lift]) -> list[Outline]:
    by_id = {lift.id: lift for lift in lifts}
    slots: dict[tuple[str, int, bool], list[Slot]] = {}
    for name, pk, in_rotation, exercise_id, sets, low, high, superset, lines in _rows(athlete):
        found = slots.setdefault((name, pk, in_rotation), [])
        if exercise_id:
            found.append(Slot(by_id[exercise_id], sets, low, high, superset, stored_lines(lines)))
    return [
        Outline(name, tuple(found), pk, in_rotation, rotation_after=athlete.rotation_after)
        for (name, pk, in_rotation), found in slots.items()
    ]


@kept_by(SETTINGS)
def _rows(athlete: Athlete) -> list[tuple[Any, ...]]:
    order = ("position", "id", "items__position", "items__id")
    rows = athlete.routines.order_by(*order).values_list(
        *("name", "id", "in_rotation"),
        *("items__exercise_id", "items__sets", "items__rep_min", "items__rep_max"),
        *("items__superset", "items__lines"),
    )
    return list(rows)


def get_outline(athlete: Athlete, lifts: Iterable[Lift], routine_id: int) -> Outline:
    for outline in read_routines(athlete, lifts):
        if outline.routine_id == routine_id:
            return outline
    raise Http404


@transaction.atomic
def save_routine(athlete: Athlete, outline: Outline, in_rotation: bool = True) -> Routine:
    routine = athlete.routines.create(
        name=outline.name, position=next_position(athlete.routines), in_rotation=in_rotation
    )
    RoutineItem.objects.bulk_create(
        RoutineItem(
            routine=routine,
            position=position,
            exercise_id=slot.lift.id,
            sets=slot.sets,
            rep_min=slot.rep_min and min(slot.rep_min, MAX_REPS),
            rep_max=slot.rep_max and min(slot.rep_max, MAX_REPS),
            superset=slot.superset,
            lines=text_of(slot.lines),
        )
        for position, slot in enumerate(outline.slots)
        if slot.lift.id
    )
    return routine


def new_slot(lift: Lift) -> Slot:
    has_reps = lift.category != OTHER and lift.loading != "timed"
    return Slot(lift, usual_sets(lift), *(usual_reps(lift) if has_reps else (None, None)))


def slot_of_item(item: RoutineItem, lifts: Mapping[int, Lift]) -> Slot:
    lift, lines = lifts[item.exercise_id], stored_lines(item.lines)
    return Slot(lift, item.sets, item.rep_min, item.rep_max, item.superset, lines)


def store_slot(item: RoutineItem, slot: Slot) -> None:
    """The row keeps its place and its superset."""
    item.exercise_id, item.sets, item.lines = slot.lift.id, slot.sets, text_of(slot.lines)
    item.rep_min, item.rep_max = slot.rep_min, slot.rep_max
    item.save()
