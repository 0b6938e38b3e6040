"""What is tired in an exercise, and why. Pure; the specified score and risk do not depend on it."""

from dataclasses import dataclass

from recommendations.obstacles import HOLDING_MUSCLES
from recommendations.opportunity import Recommendation
from recommendations.situation import Situation
from recommendations.swaps import can_offer, familiarity
from recovery.algorithm import MuscleRecovery
from training.library.lift import Lift

SPARES_UP_TO = 1 / 3  # of the original's engagement


@dataclass(frozen=True)
class Strain:
    target: MuscleRecovery | None = None  # unless it is green
    helper: MuscleRecovery | None = None  # the one leaned on most, among those that are not green
    sparing: Lift | None = None  # a variation that spares the helper


def strain_of(situation: Situation, item: Recommendation) -> Strain:
    muscles, lift = situation.recovery.muscles, item.lift
    tired = [muscle for muscle in lift.engaged if muscles[muscle].status != "green"]
    target = muscles[item.target] if item.target in tired else None
    helpers = [muscle for muscle in tired if muscle != item.target]
    if not helpers:
        return Strain(target)
    helper = max(helpers, key=lambda m: (lift.engaged[m], m not in HOLDING_MUSCLES))
    return Strain(target, muscles[helper], _sparing(situation, item, helper))


def _sparing(situation: Situation, item: Recommendation, helper: str) -> Lift | None:
    lift, most = item.lift, item.lift.engaged[helper] * SPARES_UP_TO
    others = (
        other
        for other in situation.by_primary[item.target]
        if other.main_muscle == item.target or other.family == lift.family
        if other.engaged.get(helper, 0) <= most and (other.compound or not lift.compound)
    )

    def order(other: Lift) -> tuple[bool, int, int, str]:
        return (other.family != lift.family, *familiarity(situation, other))

    return next((other for other in sorted(others, key=order) if can_offer(situation, other)), None)
