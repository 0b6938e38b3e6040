"""How many sets each muscle got. Pure."""

from collections.abc import Iterable

from training.library.muscles import MUSCLES, PRIMARY_ENGAGEMENT
from training.log.values import LoggedWorkout

HELPER_FROM = 30  # percent engagement; a muscle that works less is along for the ride


def sets_by_muscle(workouts: Iterable[LoggedWorkout]) -> dict[str, float]:
    """Working sets: whole for a primary muscle, half for a helper."""
    totals = dict.fromkeys(MUSCLES, 0.0)
    for workout in workouts:
        for entry in workout.entries:
            sets = len(entry.working_sets)
            for muscle, engagement in entry.engaged.items():
                if engagement >= HELPER_FROM:
                    totals[muscle] += sets if engagement >= PRIMARY_ENGAGEMENT else sets / 2
    return totals
