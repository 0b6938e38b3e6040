"""Replaces the exercise in one row of a stored routine."""

from recommendations.state import read_situation
from recommendations.workout.coached import coach_workout
from recommendations.workout.slots import swapped
from training.library.lift import Lift
from training.log.models import RoutineItem
from training.log.outline import Outline, Slot


def swap_in_routine(item: RoutineItem, new: Lift) -> None:
    situation = read_situation(item.routine.athlete)
    old = Slot(situation.by_slug[item.exercise.slug], item.sets, item.rep_min, item.rep_max)
    [slot] = coach_workout(situation, Outline(slots=(swapped(situation, old, new),))).asked.slots
    item.exercise_id, item.rep_min, item.rep_max = new.id, slot.rep_min, slot.rep_max
    item.lines = ""
    item.save()
