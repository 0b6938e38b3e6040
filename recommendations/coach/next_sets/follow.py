"""The sets that are left, once today has gone otherwise than planned."""

from collections.abc import Sequence

from recommendations.coach.next_sets.chips import Chips
from recommendations.coach.values import Target


def with_weights_carried(planned: Sequence[Target], done: Sequence[Target]) -> list[Target]:
    """The one rule for a changed weight: it carries to the sets that were to have the same one.

    The rest keep their place around it: a ramp does not dip, and back-off sets stay below.
    """
    pairs = [(asked.weight, real.weight) for asked, real in zip(planned, done, strict=False)]
    changed, left = dict(pairs), []
    for target in planned[len(done) :]:
        weight = changed.get(target.weight, target.weight)
        if pairs and target.weight not in changed:
            asked, lifted = pairs[-1]
            weight = max(weight, lifted) if weight > asked else min(weight, lifted)
        left.append(target._replace(weight=weight))
    return left


def sets_left(chips: Chips, done: Sequence[Target]) -> list[Target]:
    """The coach's own sets also follow the reps that were made."""
    expected = list(done)
    for target in with_weights_carried(chips.planned, done):
        work = chips.expected_work(expected, target.weight) if done and target.work else target.work
        expected.append(target._replace(work=work))
    return expected[len(done) :]
