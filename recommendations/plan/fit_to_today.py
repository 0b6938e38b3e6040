"""Fits the exercises of one workout to today's fatigue and gym. Pure."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from recommendations.obstacles import LOW_BELOW, Obstacle, Why, spent
from recommendations.opportunity import assess
from recommendations.ranking import family_of
from recommendations.situation import Situation
from recommendations.workout.slots import swapped
from recommendations.workout.stand_ins import stand_ins_for
from training.library.lift import Lift
from training.library.muscles import MUSCLES
from training.log.outline import Outline, Slot
from training.log.remedies import halved

MOST_OF_A_FAMILY = 2
MOST_SWAPPED_SETS = 4
MOST_FOR_A_MUSCLE = 3  # exercises; from here a swap adds nothing
TIRED_SHARE = 2 / 3  # of its sets, for an exercise whose main muscle is low


@dataclass(frozen=True)
class Pick:
    slot: Slot
    reason: str
    is_kept: bool = False  # it stands as it did in the workout that the plan started from
    replaces: Lift | None = None


@dataclass(frozen=True)
class Adapted:
    picks: tuple[Pick, ...]
    left_out: tuple[str, ...]


def tiredness(situation: Situation, lift: Lift) -> Obstacle | None:
    """Why the exercise has to wait: it would overwork a muscle, or a main one is red."""
    item = assess(lift, situation.recovery.percents)
    muscle = spent(item)
    return Obstacle(Why.TIRED, lift, muscle, 100 - item.recovery[muscle]) if muscle else None


def is_fit(situation: Situation, lift: Lift) -> bool:
    """It can be done in full."""
    percents = situation.recovery.percents
    is_low = percents.get(lift.least_recovered(percents), 100) < LOW_BELOW
    return not (is_low or situation.rules_out(lift) or tiredness(situation, lift))


def adapt(situation: Situation, slots: Sequence[Slot], keeps_tired: bool = False) -> Adapted:
    """Each exercise kept, swapped or left out, in its place.

    No swap would help an exercise whose own muscle is spent, so that one is left out.
    """

    def obstacle(lift: Lift) -> Obstacle | None:
        return situation.rules_out(lift) or (None if keeps_tired else tiredness(situation, lift))

    taken = [slot.lift for slot in slots if not obstacle(slot.lift)]
    picks, left_out = [], []
    for slot in slots:
        lift = slot.lift
        if not (why := obstacle(lift)):
            picks.append(Pick(slot, "", is_kept=True))
            continue
        others = [] if why.muscle == lift.main_muscle else stand_ins_for(situation, lift, taken)
        if other := next((o for o in others if _adds_to(o, taken) and not obstacle(o)), None):
            taken.append(other)
            shortened = replace(slot, sets=min(slot.sets, MOST_SWAPPED_SETS))
            reason = f"Replaces {lift.name}, as {why.clause}"
            picks.append(Pick(swapped(situation, shortened, other), reason, replaces=lift))
        else:
            left_out.append(why.left_out)
    return Adapted(tuple(picks), tuple(left_out))


def with_fewer_sets(situation: Situation, picks: Iterable[Pick]) -> list[Pick]:
    """In an easy week, or where a main muscle is low. The latter leaves written sets alone."""
    if situation.is_easy:
        return [replace(pick, slot=halved(pick.slot)) for pick in picks]
    percents, eased = situation.recovery.percents, []
    for pick in picks:
        slot, muscle = pick.slot, pick.slot.lift.least_recovered(percents)
        if percents.get(muscle, 100) < LOW_BELOW and slot.sets > 1 and not slot.lines:
            why = f"Fewer sets, as {MUSCLES[muscle].lower()} are {percents[muscle]}% recovered"
            fewer = replace(slot, sets=min(slot.sets - 1, round(slot.sets * TIRED_SHARE)))
            pick = Pick(fewer, pick.reason if pick.replaces else why, replaces=pick.replaces)
        eased.append(pick)
    return eased


def routine_picks(situation: Situation, routine: Outline) -> list[Pick]:
    """A routine that the lifter opens keeps all its exercises. Its check warns of tired ones."""
    return with_fewer_sets(situation, (Pick(slot, "", is_kept=True) for slot in routine.slots))


def routine_today(situation: Situation, routine: Outline) -> Outline:
    return replace(routine, slots=tuple(pick.slot for pick in routine_picks(situation, routine)))


def has_room_for(lift: Lift, taken: Iterable[Lift], most: int = MOST_OF_A_FAMILY) -> bool:
    return sum(family_of(other) == family_of(lift) for other in taken) < most


def _adds_to(lift: Lift, taken: Sequence[Lift]) -> bool:
    for_its_muscle = sum(other.main_muscle == lift.main_muscle for other in taken)
    return for_its_muscle < MOST_FOR_A_MUSCLE and has_room_for(lift, taken)
