"""The rep range of an exercise that no routine prescribes. Pure.

A slot without a range leaves it to the coach, which goes by what the lifter usually does.
"""

from dataclasses import replace

from recommendations.coach import Task, advise
from recommendations.situation import Situation
from training.library.lift import Lift
from training.log.outline import Outline, Slot


def swapped(situation: Situation, slot: Slot, lift: Lift) -> Slot:
    """The one rule for every swap: in a plan, in the open workout, for today or for good."""
    is_loaded_alike = (lift.family, lift.equipment) == (slot.lift.family, slot.lift.equipment)
    if is_loaded_alike and lift.slug not in situation.last_times:
        return replace(slot, lift=lift, lines=())
    return Slot(lift, slot.sets, superset=slot.superset)


def with_range(situation: Situation, slot: Slot, title: str = "") -> Slot:
    """With the coach's range written out, for a routine to keep."""
    if slot.lines:
        return slot
    fewest, most = advise(situation.coach, Task.of_slot(slot, title)).reps or (None, None)
    return replace(slot, rep_min=fewest, rep_max=most)


def with_ranges(situation: Situation, outline: Outline) -> Outline:
    slots = tuple(with_range(situation, slot, outline.name) for slot in outline.slots)
    return replace(outline, slots=slots)
