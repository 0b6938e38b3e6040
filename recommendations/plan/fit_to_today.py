"""Fits the exercises of one workout to today's fatigue and gym. Pure."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from recommendations.obstacles import Obstacle, Why, too_tired
from recommendations.opportunity import assess
from recommendations.ranking import family_of
from recommendations.situation import Situation
from recommendations.swaps import alternatives, familiarity
from recommendations.workout.slots import swapped
from training.library.lift import Lift
from training.log.outline import Slot

MOST_OF_A_FAMILY = 2
MOST_SWAPPED_SETS = 4
MOST_FOR_A_MUSCLE = 3  # exercises; from here a swap adds nothing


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


class Drawbacks(NamedTuple):
    """What speaks against a stand-in, the gravest first, so that the best one sorts lowest."""

    other_target: bool
    other_size: bool  # a compound for an isolation exercise, or the reverse
    other_movement: bool
    unknown: bool
    unloaded: bool
    other_loading: bool
    familiarity: tuple[int, int, str]


def tiredness(situation: Situation, lift: Lift) -> Obstacle | None:
    """Why the exercise has to wait: it would overwork a muscle, or is not recommended."""
    item = assess(lift, situation.recovery.percents)
    muscle = too_tired(item)
    return Obstacle(Why.TIRED, lift, muscle, 100 - item.recovery[muscle]) if muscle else None


def hindrance(situation: Situation, lift: Lift) -> Obstacle | None:
    return situation.rules_out(lift) or tiredness(situation, lift)


def is_fit(situation: Situation, lift: Lift) -> bool:
    return not hindrance(situation, lift)


def adapt(situation: Situation, slots: Sequence[Slot], category: str = "") -> Adapted:
    """Each exercise kept, swapped or dropped, in its place."""
    taken = [slot.lift for slot in slots if is_fit(situation, slot.lift)]
    picks, left_out = [], []
    for slot in slots:
        lift = slot.lift
        if not (why := hindrance(situation, lift)):
            picks.append(Pick(slot, "", is_kept=True))
        elif other := _stand_in(situation, lift, taken, category):
            taken.append(other)
            shortened = replace(slot, sets=min(slot.sets, MOST_SWAPPED_SETS))
            reason = f"Replaces {lift.name}, as {why.clause}"
            pick = Pick(swapped(situation, shortened, other), reason, replaces=lift)
            picks.insert(_place_of(other, lift, picks), pick)
        else:
            left_out.append(why.left_out)
    return Adapted(tuple(picks), tuple(left_out))


def has_room_for(lift: Lift, taken: Iterable[Lift], most: int = MOST_OF_A_FAMILY) -> bool:
    return sum(family_of(other) == family_of(lift) for other in taken) < most


def _stand_in(situation: Situation, lift: Lift, taken: list[Lift], category: str) -> Lift | None:
    def suits(other: Lift) -> bool:
        if other.category != (category or lift.category) or not is_fit(situation, other):
            return False
        is_a_step_down = lift.needs_weight and not (other.equipment or situation.usage[other.slug])
        if is_a_step_down and lift.fits(situation.inventory):
            return False
        if sum(each.main_muscle == other.main_muscle for each in taken) >= MOST_FOR_A_MUSCLE:
            return False
        if other.family == lift.family:
            # A second variation of a movement has to be worth doing for its own sake.
            return has_room_for(other, taken, MOST_OF_A_FAMILY if situation.knows(other) else 1)
        is_for_target = other.main_muscle == lift.main_muscle or other.compound == lift.compound
        return is_for_target and situation.knows(other) and has_room_for(other, taken, _most(other))

    def drawbacks(other: Lift) -> Drawbacks:
        is_done = bool(situation.usage[other.slug])
        return Drawbacks(
            other_target=other.main_muscle != lift.main_muscle and other.family != lift.family,
            other_size=other.compound != lift.compound,
            other_movement=other.family != lift.family,
            unknown=not situation.knows(other),
            unloaded=not (other.equipment or lift.category == "core" or is_done),
            other_loading=not (other.loading in (lift.loading, "weight") or is_done),
            familiarity=familiarity(situation, other),
        )

    return min(filter(suits, alternatives(situation, lift, taken)), key=drawbacks, default=None)


def _most(lift: Lift) -> int:
    return MOST_OF_A_FAMILY if lift.compound else 1


def _place_of(lift: Lift, replaced: Lift, picks: Sequence[Pick]) -> int:
    """A compound that replaces an isolation exercise goes before the other isolation work."""
    place = len(picks)
    while lift.compound and not replaced.compound and place:
        if picks[place - 1].slot.lift.compound:
            break
        place -= 1
    return place
