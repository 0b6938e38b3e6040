"""The warm-up rows: last time's, or a ramp to today's first weight."""

from collections.abc import Sequence

from recommendations.coach.loading.scale import Scale
from recommendations.coach.values import Target
from training.common.units import to_kg
from training.log.values import WARMUP

FULL_RAMP_FROM_KG = 60
FULL_RAMP = ((0.5, 5), (0.7, 3), (0.85, 1))  # after the empty bar: share of the weight, and reps
SHORT_RAMP = ((0.5, 8),)
BAR_REPS = 10


def warm_ups_for(first: Target, last_time: Sequence[Target], scale: Scale) -> list[Target]:
    if scale.is_timed or not first.work:
        return [scale.loadable(each) for each in last_time]
    # After a break, last time's ramp may end above today's work.
    usual = [each for each in last_time if each.weight < first.weight or first.weight <= 0]
    return [scale.loadable(each) for each in usual] or _ramp(first, scale)


def _ramp(first: Target, scale: Scale) -> list[Target]:
    ladder = scale.ladder
    if first.weight <= 0 or scale.entry.bodyweight_included:
        return [Target(first.weight, max(1, first.work // 2), WARMUP)]
    is_full = ladder.bar and to_kg(first.weight, scale.unit) >= FULL_RAMP_FROM_KG
    reps = {ladder.bar: BAR_REPS} if ladder.bar else {}
    for share, count in FULL_RAMP if is_full else SHORT_RAMP:
        reps.setdefault(ladder.at_most(first.weight * share), count)
    lighter = sorted(weight for weight in reps if weight < first.weight)
    return [Target(weight, reps[weight], WARMUP) for weight in lighter]
