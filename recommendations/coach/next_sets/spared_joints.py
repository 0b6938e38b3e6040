"""Lighter weeks for an exercise that loads a joint which was being spared."""

from collections.abc import Sequence

from recommendations.coach.knowledge import Coach
from recommendations.coach.loading.scale import Scale
from recommendations.coach.next_sets.progression import SetsAndReason
from recommendations.coach.past.sessions import PastSession
from recommendations.coach.reasons import Reason, Step
from training.library.joints import JOINTS
from training.library.lift import Lift

SHARES_BY_WEEK = (0.7, 0.85)  # of the load from before


def eased_for_joint(
    coach: Coach, lift: Lift, scale: Scale, sessions: Sequence[PastSession]
) -> SetsAndReason | None:
    """While the joint is still spared, a lifter who does it anyway gets the first week's share."""
    ends = {joint: min(end or coach.today, coach.today) for joint, end in coach.spared.items()}
    for joint in sorted(ends, key=ends.__getitem__, reverse=True):
        week = (coach.today - ends[joint]).days // 7
        before = [session for session in sessions if session.date < ends[joint]]
        if week < len(SHARES_BY_WEEK) and before and JOINTS[joint].is_loaded_by(lift):
            sets = [scale.lighter(done, SHARES_BY_WEEK[week]) for done in before[-1].sets]
            return sets, Reason(Step.JOINT, name=JOINTS[joint].name.lower())
    return None
