"""How many hard sets a workout gave each muscle, by a rule that no model has a hand in. Pure."""

from collections import Counter, defaultdict

from training.library.lift import Lift
from training.log.values import LoggedWorkout

HARD_SHARE = 0.85  # of that day's best estimated 1RM for the exercise
HARD_TRAINED_FROM = 6  # sets


def hard_sets(workout: LoggedWorkout) -> Counter[str]:
    estimates: dict[Lift, list[float]] = defaultdict(list)
    for entry in workout.entries:
        if entry.lift and entry.engaged:
            working = (done for done in entry.working_sets if done.repetitions)
            estimates[entry.lift] += map(entry.estimated_1rm, working)
    counts: Counter[str] = Counter()
    for lift, each in estimates.items():
        threshold = HARD_SHARE * max(each, default=0)
        counts.update(dict.fromkeys(lift.primaries, sum(one >= threshold for one in each)))
    return counts
