"""Replaces the exercise in one row of a stored routine."""

from recommendations.state import read_situation
from recommendations.workout.slots import swapped, with_ranges
from training.library.lift import Lift
from training.log.models import RoutineItem
from training.log.outline import Outline, Slot


def swap_in_routine(item: RoutineItem, new: Lift) -> None:
    situation = read_situation(item.routine.athlete)
    old = Slot(situation.by_slug[item.exercise.slug], item.sets, item.rep_min, item.rep_max)
    [slot] = with_ranges(situation, Outline(slots=(swapped(situation, old, new),))).slots
    item.exercise_id, item.rep_min, item.rep_max = new.id, slot.rep_min, slot.rep_max
    item.lines = ""
    item.save()
