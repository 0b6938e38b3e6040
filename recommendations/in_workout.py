"""Judges the exercises of a workout that is under way. Pure."""

from collections.abc import Iterable, Mapping

from training.library.lift import Lift


def judged_recovery(
    lifts: Iterable[Lift], at_start: Mapping[str, int], now: Mapping[str, int]
) -> dict[str, int]:
    """Muscles that the workout means to train stay as they were at its start.

    Tiring those is the point, so only the supporting muscles can newly earn a warning.
    """
    trained = {muscle for lift in lifts for muscle in lift.primaries}
    return {muscle: at_start[muscle] if muscle in trained else now[muscle] for muscle in now}
