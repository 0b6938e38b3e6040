from recommendations.prescription import swapped, with_range
from recommendations.state import recalling, situation_of
from recovery.state import read_state
from training.library.lift import Lift
from training.log.models import Routine
from training.log.outline import Slot


def swap_in_routine(routine: Routine, old: Lift, new: Lift) -> None:
    athlete = routine.athlete
    situation = recalling(athlete, situation_of(athlete, read_state(athlete)), [new])
    for item in routine.items.filter(exercise_id=old.id):
        slot = swapped(situation, Slot(old, item.sets, item.rep_min, item.rep_max), new)
        slot = with_range(situation, slot)
        item.exercise_id, item.rep_min, item.rep_max = new.id, slot.rep_min, slot.rep_max
        item.lines = ""
        item.save()
