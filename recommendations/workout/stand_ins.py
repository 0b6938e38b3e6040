"""The exercise that takes another's place: the nearest one, or the next harder. Pure."""

from collections.abc import Collection

from recommendations.situation import Situation
from recommendations.swaps import alternatives, familiarity
from training.library.harder import harder_than
from training.library.lift import Lift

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


def harder_variation(situation: Situation, lift: Lift, taken: Collection[Lift]) -> Lift | None:
    lifts = filter(None, map(situation.by_slug.get, harder_than(lift)))
    return next((each for each in lifts if not (each in taken or situation.rules_out(each))), None)


def _is_loaded(lift: Lift) -> bool:
    is_heavy = lift.bodyweight_share >= HEAVY_SHARE and "bands" not in lift.equipment
    return lift.needs_weight or (is_heavy and lift.category != "legs")


def _is_timed(lift: Lift) -> bool:
    return lift.loading == "timed"
