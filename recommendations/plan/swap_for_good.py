"""Replaces an exercise in a stored routine."""

from recommendations.state import read_situation
from recommendations.workout.slots import swapped, with_ranges
from training.library.lift import Lift
from training.log.models import Routine
from training.log.outline import Outline, Slot


def swap_in_routine(routine: Routine, old: Lift, new: Lift) -> None:
    situation = read_situation(routine.athlete)
    items = list(routine.items.filter(exercise_id=old.id))
    slots = (swapped(situation, Slot(old, i.sets, i.rep_min, i.rep_max), new) for i in items)
    outline = with_ranges(situation, Outline(slots=tuple(slots)))
    for item, slot in zip(items, outline.slots, strict=True):
        item.exercise_id, item.rep_min, item.rep_max = new.id, slot.rep_min, slot.rep_max
        item.lines = ""
        item.save()
