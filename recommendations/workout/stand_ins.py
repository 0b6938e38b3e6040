"""The exercise that takes another's place: the nearest, a variation or the next harder. Pure."""

import re
from collections.abc import Collection

from recommendations.situation import Situation
from recommendations.swaps import alternatives, familiarity
from training.library.harder import harder_than
from training.library.lift import HAND_WEIGHTS, Lift

# Distances are in percent of engagement, added up over the muscles.
FOR_OTHER_MOVEMENT, FOR_OTHER_SIZE, FOR_ONE_SIDE, FOR_UNKNOWN, FOR_NEVER_DONE = 60, 60, 20, 50, 20
FARTHEST = 260
HEAVY_SHARE = 0.9  # of body weight; a pull-up or a dip is as good as loaded


def stand_ins_for(situation: Situation, lift: Lift, taken: Collection[Lift] = ()) -> list[Lift]:
    """The nearest first. A loaded lift gets an unloaded one only in a gym that has no other."""

    def distance(other: Lift) -> int:
        muscles = lift.engaged.keys() | other.engaged.keys()
        return (
            sum(abs(lift.engaged.get(m, 0) - other.engaged.get(m, 0)) for m in muscles)
            + FOR_OTHER_MOVEMENT * (other.family != lift.family)
            + FOR_OTHER_SIZE * (other.compound != lift.compound)
            + FOR_ONE_SIDE * (other.one_sided != lift.one_sided)
            + FOR_UNKNOWN * (not situation.knows(other))
            + FOR_NEVER_DONE * (not situation.usage[other.slug])
        )

    others = [
        other
        for other in alternatives(situation, lift, taken)
        if other.category == lift.category and _is_timed(other) == _is_timed(lift)
        if other.family == lift.family or distance(other) <= FARTHEST
    ]
    if _is_loaded(lift):
        loaded = [other for other in others if _is_loaded(other)]
        others = loaded if loaded or lift.fits(situation.inventory) else others
    return sorted(others, key=lambda other: (distance(other), familiarity(situation, other)))


def variations_of(
    situation: Situation, lift: Lift, taken: Collection[Lift], is_weighted: bool
) -> list[Lift]:
    """For a lift that has stalled: the same movement first, and on equipment that loads alike."""

    def unlikeness(other: Lift) -> tuple[bool, ...]:
        return (
            other.family != lift.family,
            other.one_sided != lift.one_sided,
            _is_in_hand(other) != _is_in_hand(lift),
            other.is_free_weight != lift.is_free_weight,
        )

    others = (o for o in stand_ins_for(situation, lift, taken) if not _is_same(lift, o))
    return sorted((o for o in others if _is_loaded(o) or not is_weighted), key=unlikeness)


def _is_in_hand(lift: Lift) -> bool:
    return not lift.equipment.isdisjoint(HAND_WEIGHTS)


def _is_same(lift: Lift, other: Lift) -> bool:
    """Under another name, as Seated Row (Machine) is Machine Row."""

    def words(name: str) -> set[str]:
        return set(re.findall(r"\w+", name.casefold())) - {"machine"}

    is_named_alike = any(
        words(one.name) in map(words, (two.name, *two.aliases))
        for one, two in ((lift, other), (other, lift))
    )
    return is_named_alike and (other.equipment, other.loading) == (lift.equipment, lift.loading)


def harder_variation(situation: Situation, lift: Lift, taken: Collection[Lift]) -> Lift | None:
    lifts = filter(None, map(situation.by_slug.get, harder_than(lift)))
    return next((each for each in lifts if not (each in taken or situation.rules_out(each))), None)


def _is_loaded(lift: Lift) -> bool:
    is_heavy = lift.bodyweight_share >= HEAVY_SHARE and "bands" not in lift.equipment
    return lift.needs_weight or (is_heavy and lift.category != "legs")


def _is_timed(lift: Lift) -> bool:
    return lift.loading == "timed"
