"""The sets that are left, once today has gone otherwise than planned."""

from collections.abc import Sequence

from recommendations.coach.loading.scale import Scale
from recommendations.coach.next_sets.chips import Chips
from recommendations.coach.values import Target

BAD_MISS = 3  # reps under what was asked, and under the range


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


def after_bad_miss(
    planned: Sequence[Target], done: Sequence[Target], fewest: int, scale: Scale
) -> list[Target]:
    """Lighter sets that get back into the range. None if the lifter has chosen this weight."""
    if not 0 < len(done) < len(planned) or scale.is_timed:
        return []
    last, asked = done[-1], planned[len(done) - 1]
    is_chosen = last.weight != asked.weight or any(s.work < fewest for s in done[:-1])
    if last.work and (is_chosen or last.work > min(fewest, asked.work) - BAD_MISS):
        return []
    allowed = scale.weight_allowing(fewest, scale.one_rep_max(last._replace(work=last.work or 1)))
    weight = min(allowed, scale.ladder.below(last.weight))
    lighter = [s._replace(weight=min(s.weight, weight), work=fewest) for s in planned[len(done) :]]
    return lighter if weight < last.weight else []
