"""How long a set takes this lifter, with its rest and its share of the warming up. Pure."""

from collections.abc import Sequence
from datetime import timedelta
from statistics import median

from training.log.values import LATEST_WORKOUTS, LoggedWorkout

MOST_MINUTES = 600  # that a plan can be asked to fill
MINUTES_PER_SET = 3  # until the log says otherwise
FEWEST_TIMED_WORKOUTS = 3
# Outside this, the workout was typed in afterwards, or the app was left running.
CREDIBLE_MINUTES = (1, 10)


def minutes_per_set(workouts: Sequence[LoggedWorkout]) -> float:
    fastest, slowest = CREDIBLE_MINUTES
    paces = [
        (workout.ended_at - workout.start_utc) / timedelta(minutes=1) / workout.strength_sets
        for workout in workouts[-LATEST_WORKOUTS:]
        if workout.ended_at
    ]
    credible = [pace for pace in paces if fastest <= pace <= slowest]
    return median(credible) if len(credible) >= FEWEST_TIMED_WORKOUTS else MINUTES_PER_SET
