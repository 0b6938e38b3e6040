"""Fits the exercises of one workout to today's fatigue and gym. Pure."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from recommendations.opportunity import assess
from recommendations.ranking import family_of
from recommendations.situation import Situation
from recommendations.swaps import SKILLED_FAMILIES, alternatives, familiarity
from training.library.lift import Lift
from training.library.muscles import MUSCLES
from training.log.outline import Slot, slot_of

MOST_OF_A_FAMILY = 2
MOST_SWAPPED_SETS = 4
FEWEST_LOGGED_SETS, MOST_LOGGED_SETS = 2, 5
HEAVY_REPS = (3, 5)
MOST_FOR_A_MUSCLE = 3  # exercises; from here a swap adds nothing
COMPOUND_REPS, ISOLATION_REPS, UNLOADED_REPS = (8, 12), (10, 15), (12, 20)


@dataclass(frozen=True)
class Pick:
    slot: Slot
    reason: str


@dataclass(frozen=True)
class Adapted:
    picks: tuple[Pick, ...]
    left_out: tuple[str, ...]


def tiredness(situation: Situation, lift: Lift) -> str:
    """Why the exercise has to wait; empty if it need not."""
    item = assess(lift, situation.recovery.percents)
    if not item.limiting_factors and not (lift.primaries and item.status == "not-recommended"):
        return ""
    tired = item.limiting_factors or [pair for pair in item.fatigue if pair[0] in lift.primaries]
    return f"{MUSCLES[tired[0][0]]} are {tired[0][1]}% fatigued"


def is_fit(situation: Situation, lift: Lift) -> bool:
    return bool(lift.primaries) and not (situation.obstacle(lift) or tiredness(situation, lift))


def adapt(situation: Situation, slots: Sequence[Slot], category: str = "") -> Adapted:
    """Each exercise kept, swapped or dropped, in its place."""
    taken = [slot.lift for slot in slots if is_fit(situation, slot.lift)]
    picks, left_out = [], []
    for slot in slots:
        lift = slot.lift
        if lift in taken:
            picks.append(Pick(slot, assess(lift, situation.recovery.percents).explanation))
            continue
        why = _lowered(situation.obstacle(lift) or tiredness(situation, lift), lift)
        if other := _stand_in(situation, lift, taken, category):
            taken.append(other)
            swapped = slot_for(situation, other, min(slot.sets, MOST_SWAPPED_SETS), slot)
            pick = Pick(replace(swapped, superset=slot.superset), f"Replaces {lift.name}, as {why}")
            picks.insert(_place_of(other, lift, picks), pick)
        else:
            left_out.append(f"{lift.name} is left out, as {why}")
    return Adapted(tuple(picks), tuple(left_out))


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


def has_room_for(lift: Lift, taken: Iterable[Lift], most: int = MOST_OF_A_FAMILY) -> bool:
    return sum(family_of(other) == family_of(lift) for other in taken) < most


def _stand_in(situation: Situation, lift: Lift, taken: list[Lift], category: str) -> Lift | None:
    def suits(other: Lift) -> bool:
        if other.category != (category or lift.category) or not is_fit(situation, other):
            return False
        if sum(each.main_muscle == other.main_muscle for each in taken) >= MOST_FOR_A_MUSCLE:
            return False
        if other.family == lift.family:
            # A second variation of a movement has to be worth doing for its own sake.
            return has_room_for(other, taken, MOST_OF_A_FAMILY if situation.knows(other) else 1)
        is_for_target = other.main_muscle == lift.main_muscle or other.compound == lift.compound
        return is_for_target and situation.knows(other) and has_room_for(other, taken, _most(other))

    def order(other: Lift) -> tuple[bool, bool, bool, bool, bool, bool, int, int, str]:
        return (
            other.main_muscle != lift.main_muscle and other.family != lift.family,
            other.compound != lift.compound,
            other.family != lift.family,
            not situation.knows(other),
            not (other.equipment or lift.category == "core" or situation.usage[other.slug]),
            not (other.loading in (lift.loading, "weight") or situation.usage[other.slug]),
            *familiarity(situation, other),
        )

    return min(filter(suits, alternatives(situation, lift, taken)), key=order, default=None)


def _most(lift: Lift) -> int:
    return MOST_OF_A_FAMILY if lift.compound else 1


def _is_loaded_alike(lift: Lift, other: Lift) -> bool:
    return (lift.family, lift.equipment) == (other.family, other.equipment)


def _place_of(lift: Lift, replaced: Lift, picks: Sequence[Pick]) -> int:
    """A compound that replaces an isolation exercise goes before the other isolation work."""
    place = len(picks)
    while lift.compound and not replaced.compound and place:
        if picks[place - 1].slot.lift.compound:
            break
        place -= 1
    return place


def _lowered(sentence: str, lift: Lift) -> str:
    """The sentence as a clause about an exercise that has just been named."""
    if not sentence:
        return "it has no main muscle"
    clause = sentence.replace(lift.name, "it") if not sentence.endswith("fatigued") else sentence
    return clause[0].lower() + clause[1:]
