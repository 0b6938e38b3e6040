"""Times the ranking: `python -m benchmarks.algorithms`. Exits with 1 if a target is missed."""

import platform
import sys
from collections.abc import Sequence
from statistics import median
from time import perf_counter

from recommendations.ranking import rank, recommend
from training.library.lift import OTHER, Lift
from training.library.muscles import MUSCLES
from training.library.shipped import shipped_lifts

REPEATS = 1000


def median_ms(lifts: Sequence[Lift], *, memoised: bool) -> float:
    """One ranking, with a score and a risk for each exercise, in a gym that has everything."""
    recovery = {muscle: index * 37 % 101 for index, muscle in enumerate(MUSCLES)}
    inventory = {item: 1 for lift in lifts for item in lift.equipment}
    usage = {lift.slug: index % 12 + 1 for index, lift in enumerate(lifts[::10])}
    times = []
    for _ in range(REPEATS):
        if not memoised:
            rank.cache_clear()
        start = perf_counter()
        recommend(lifts, recovery, inventory, usage)
        times.append(perf_counter() - start)
    return median(times) * 1000


def main() -> int:
    library = [lift for lift in shipped_lifts() if lift.category != OTHER]
    sample = library[:: len(library) // 48][:48]
    print(f"Python {platform.python_version()}, {platform.machine()}, median of {REPEATS} runs")
    missed = False
    for lifts, target_ms in ((sample, 1), (library, 5)):
        elapsed = median_ms(lifts, memoised=False)
        verdict = "met" if elapsed < target_ms else "MISSED"
        missed |= elapsed >= target_ms
        print(
            f"{len(lifts):4} exercises, uncached {elapsed:7.3f} ms  (< {target_ms} ms: {verdict})"
        )
    print(f"{len(library):4} exercises, memoised {median_ms(library, memoised=True):7.3f} ms")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
