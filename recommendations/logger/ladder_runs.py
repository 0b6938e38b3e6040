"""The weights that an exercise can be loaded with, short enough to go with each one in the kit."""

from bisect import bisect_right
from functools import lru_cache

from recommendations.coach import Advice
from recommendations.coach.loading.ladder import Ladder

MOST_RUNS = 30  # a usual ladder has a few, but odd plates make hundreds

Run = tuple[float, float, int]  # the first weight, the gap to each next one, and how many there are


def ladder_runs(advice: Advice) -> tuple[Run, ...]:
    """As the lifter types them. Of too many, those around today's weight."""
    scale, top = advice.scale, advice.top or advice.chips.planned[-1]
    runs = _runs(scale.ladder, is_assistance=scale.entered(-1) > 0)
    place = bisect_right(runs, scale.entered(top.weight), key=lambda run: run[0])
    return runs[max(0, place - MOST_RUNS // 2) :][:MOST_RUNS]


@lru_cache(maxsize=256)
def _runs(ladder: Ladder, is_assistance: bool) -> tuple[Run, ...]:
    weights = list(ladder.rungs)
    if is_assistance:
        weights = sorted(abs(weight) for weight in weights if weight <= 0)
    runs: list[Run] = []
    for weight in weights:
        if runs:
            first, gap, count = runs[-1]
            gap = gap or round(weight - first, 3)
            if round(first + count * gap, 3) == round(weight, 3):
                runs[-1] = (first, gap, count + 1)
                continue
        runs.append((weight, 0, 1))
    return tuple(runs)
