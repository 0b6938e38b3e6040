"""The rep range of a slot when it is swapped, or saved in a routine. Pure.

A slot without a range leaves it to the coach, which goes by what the lifter usually does.
"""

from dataclasses import replace

from recommendations.situation import Situation
from recommendations.workout.coached import coach_workout
from training.library.lift import Lift
from training.log.outline import Outline, Slot


def swapped(situation: Situation, slot: Slot, lift: Lift) -> Slot:
    """The one rule for every swap: in a plan, in the open workout, for today or for good."""
    is_loaded_alike = (lift.family, lift.equipment) == (slot.lift.family, slot.lift.equipment)
    if is_loaded_alike and not situation.times_of([lift]):
        return replace(slot, lift=lift, lines=())
    return Slot(lift, slot.sets, superset=slot.superset, key=slot.key)


def with_ranges(situation: Situation, outline: Outline) -> Outline:
    """With the coach's ranges written out, for a routine to keep."""
    slots = []
    for each in coach_workout(situation, outline).slots:
        fewest, most = each.advice.reps or (None, None)
        slot = each.slot
        slots.append(slot if slot.lines else replace(slot, rep_min=fewest, rep_max=most))
    return replace(outline, slots=tuple(slots))
