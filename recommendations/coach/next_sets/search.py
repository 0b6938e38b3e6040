"""Written sets of a lift whose weight is still being found."""

from collections.abc import Sequence

from recommendations.coach.loading.scale import Scale
from recommendations.coach.next_sets.first_time import found_sets
from recommendations.coach.next_sets.progression import SetsAndReason
from recommendations.coach.reasons import Reason, Step
from recommendations.coach.values import Target
from training.library.lift import Lift

MOST_TRIALS = 5  # sets, of a lift that has only one


def sought(
    lift: Lift, scale: Scale, planned: Sequence[Target], done: Sequence[Target]
) -> SetsAndReason:
    """The sets that are left all move with the answer."""
    if not done:
        return list(planned), Reason(Step.SEARCHING)
    asked, left = planned[min(len(done), len(planned)) - 1], planned[len(done) :]
    [found], reason = found_sets(lift, scale, done, 1, asked, (asked.work, asked.work))
    if len(planned) == 1 and found.weight > done[-1].weight and len(done) < MOST_TRIALS:
        left = planned
    share = found.weight / asked.weight if asked.weight else 1
    return [s._replace(weight=scale.ladder.at_most(s.weight * share)) for s in left], reason
