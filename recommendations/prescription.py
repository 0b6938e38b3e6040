"""The sets and reps to ask for in an exercise that no routine prescribes. Pure."""

from dataclasses import replace

from recommendations.situation import Situation
from recommendations.swaps import SKILLED_FAMILIES
from training.library.lift import Lift
from training.log.outline import Slot, slot_of

FEWEST_LOGGED_SETS, MOST_LOGGED_SETS = 2, 5
HEAVY_REPS = (3, 5)
COMPOUND_REPS, ISOLATION_REPS, UNLOADED_REPS = (8, 12), (10, 15), (12, 20)


def swapped(situation: Situation, slot: Slot, lift: Lift) -> Slot:
    """The one rule for every swap: in a plan, in the open workout, for today or for good."""
    return replace(slot_for(situation, lift, slot.sets, slot), superset=slot.superset)


def slot_for(situation: Situation, lift: Lift, sets: int, replaced: Slot | None = None) -> Slot:
    """With the repetitions that the athlete last did, or else those that suit the exercise."""
    last = situation.last_times.get(lift.slug)
    if last and last.entry.sets and (slot := repeatable(slot_of(last.entry, lift))).rep_min:
        return replace(slot, sets=sets, superset=None)
    if lift.loading == "timed":
        return Slot(lift, sets)
    if lift.loading == "bodyweight" and not lift.equipment:
        is_hard = lift.compound and (lift.category != "legs" or lift.one_sided)
        return Slot(lift, sets, *(COMPOUND_REPS if is_hard else UNLOADED_REPS))
    if replaced and replaced.rep_min and _is_loaded_alike(lift, replaced.lift):
        return Slot(lift, sets, replaced.rep_min, replaced.rep_max)
    return Slot(lift, sets, *(COMPOUND_REPS if lift.compound else ISOLATION_REPS))


def repeatable(logged: Slot) -> Slot:
    """What to ask for again, after a ramp of unmarked warm-ups, a lone set or a max attempt."""
    slot = replace(logged, sets=min(max(logged.sets, FEWEST_LOGGED_SETS), MOST_LOGGED_SETS))
    if not slot.rep_min and slot.lift.loading == "weight" and slot.lift.family != "carry":
        return replace(slot, rep_min=COMPOUND_REPS[0], rep_max=COMPOUND_REPS[1])
    if slot.rep_min and slot.rep_min < HEAVY_REPS[0] and slot.lift.family not in SKILLED_FAMILIES:
        return replace(slot, rep_min=HEAVY_REPS[0], rep_max=max(slot.rep_max or 0, HEAVY_REPS[1]))
    return slot


def _is_loaded_alike(lift: Lift, other: Lift) -> bool:
    return (lift.family, lift.equipment) == (other.family, other.equipment)
