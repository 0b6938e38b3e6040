"""Written sets of a lift whose weight is still being found."""

from collections.abc import Sequence

from recommendations.coach.loading.ladder import Ladder
from recommendations.coach.next_sets.first_time import found_sets
from recommendations.coach.next_sets.progression import SetsAndReason
from recommendations.coach.reasons import Reason, Step
from recommendations.coach.values import Target

MOST_TRIALS = 5  # sets, of a lift that has only one


def sought(
    planned: Sequence[Target], done: Sequence[Target], start: Target, ladder: Ladder
) -> SetsAndReason:
    """The sets that are left all move with the answer. `start` is the coach's own light start."""
    if not done:
        return list(planned), Reason(Step.SEARCHING)
    asked, left = planned[min(len(done), len(planned)) - 1], planned[len(done) :]
    [found], reason = found_sets(done, 1, start, (asked.work, asked.work), ladder)
    if len(planned) == 1 and found.weight > done[-1].weight and len(done) < MOST_TRIALS:
        left = planned
    share = found.weight / asked.weight if asked.weight else 1
    return [s._replace(weight=ladder.at_most(s.weight * share)) for s in left], reason
