"""The first session of a stalled lift after a remedy: lighter, or in another rep range."""

from recommendations.coach.loading.scale import Scale
from recommendations.coach.next_sets.progression import SetsAndReason
from recommendations.coach.past.sessions import PastSession
from recommendations.coach.reasons import Reason, Step
from recommendations.coach.values import RepRange, Target
from training.log.remedies import BACK_OFF_SHARE, FreshStart

REPS_TO_SPARE = 2  # in the first session of a new range


def started_afresh(
    start: FreshStart, scale: Scale, last: PastSession, reps: RepRange
) -> SetsAndReason:
    if not start.reps:
        return [scale.lighter(done, BACK_OFF_SHARE) for done in last.sets], Reason(Step.BACKED_OFF)
    fewest, most = reps
    effort = scale.one_rep_max(Target(last.top, last.best_work))
    top = scale.weight_allowing(fewest + REPS_TO_SPARE, effort)

    def moved(done: Target) -> Target:
        """A lighter set keeps its share of the top weight."""
        if done.weight >= last.top:
            return Target(top, fewest, done.kind)
        share = scale.load(done.weight) / max(scale.load(last.top), 1)
        weight = scale.ladder.at_most(scale.weight_for(share * scale.load(top)))
        return Target(weight, fewest, done.kind)

    return list(map(moved, last.sets)), Reason(Step.NEW_RANGE, name=f"{fewest} to {most}")
