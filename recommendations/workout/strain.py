"""What is tired in an exercise, and why. Pure; the specified score and risk do not depend on it."""

from collections.abc import Mapping
from dataclasses import dataclass

from recommendations.opportunity import NOTICEABLE_FROM, Recommendation
from recommendations.situation import Situation
from recommendations.swaps import can_offer, familiarity
from recovery.algorithm import MuscleRecovery
from training.library.lift import Lift
from training.library.muscles import HELPER_ENGAGEMENT

SPARES_UP_TO = 1 / 3  # of the original's engagement


@dataclass(frozen=True)
class Strain:
    target: MuscleRecovery | None = None  # if it is noticeably tired
    helper: MuscleRecovery | None = None  # the limiting one
    sparing: Lift | None = None  # a variation that spares the helper


def strain_of(situation: Situation, item: Recommendation) -> Strain:
    muscles = situation.recovery.muscles
    target = muscles[item.target] if _is_tired(situation.recovery.percents, item.target) else None
    if helper := limiting_helper(item.lift, item.target, situation.recovery.percents):
        return Strain(target, muscles[helper], _sparing(situation, item, helper))
    return Strain(target)


def limiting_helper(lift: Lift, target: str, recovery: Mapping[str, int]) -> str:
    """The most tired of the helpers that work hard, or an empty string if none is tired."""
    helpers = (
        muscle
        for muscle, engagement in lift.engaged.items()
        if muscle != target and engagement >= HELPER_ENGAGEMENT and _is_tired(recovery, muscle)
    )
    return min(helpers, key=recovery.__getitem__, default="")


def _is_tired(recovery: Mapping[str, int], muscle: str) -> bool:
    return 100 - recovery.get(muscle, 100) >= NOTICEABLE_FROM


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
