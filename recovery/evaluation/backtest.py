"""Replays a log to see whether a model's colours fit how the lifter trained. Pure."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from recovery.algorithm import LIMITING_ABOVE, WINDOW, calculate_recovery, status_of
from recovery.effort import HISTORY
from recovery.evaluation.hard_sets import HARD_TRAINED_FROM, hard_sets
from recovery.personal import Profile
from training.log.values import LoggedWorkout

RETRAINED_FROM = 3  # hard sets
FEWEST_CASES = 10
JUST_BEFORE = timedelta(seconds=1)


class Replay:
    """The figures of `calculate_recovery` at many moments, with each workout dosed only once."""

    def __init__(self, workouts: Iterable[LoggedWorkout], profile: Profile) -> None:
        self.workouts = sorted(workouts, key=lambda workout: (workout.start_utc, workout.id))
        self._starts = [workout.start_utc for workout in self.workouts]
        self._profile = profile
        self._doses = {id(w): profile.model.dose(w, self._before(w)) for w in self.workouts}

    def percents(self, at: datetime, muscles: Collection[str]) -> dict[str, int]:
        def dose(workout: LoggedWorkout, _: Sequence[LoggedWorkout]) -> list[dict[str, float]]:
            return [{m: of[m] for m in muscles if m in of} for of in self._doses[id(workout)]]

        if not muscles:
            return {}
        # Two windows, because a feeling is held against the week before it.
        first, end = bisect_left(self._starts, at - 2 * WINDOW), bisect_right(self._starts, at)
        profile = replace(self._profile, model=replace(self._profile.model, dose=dose))
        recovery = calculate_recovery(self.workouts[first:end], at, profile)
        return {muscle: recovery.muscles[muscle].recovery_pct for muscle in muscles}

    def _before(self, workout: LoggedWorkout) -> list[LoggedWorkout]:
        first = bisect_left(self._starts, workout.start_utc - HISTORY)
        return self.workouts[first : bisect_left(self._starts, workout.start_utc)]


@dataclass(frozen=True)
class Backtest:
    """Recovery percents, one for each case: a muscle in a workout."""

    after_hard: tuple[int, ...]
    when_retrained: tuple[int, ...]

    @property
    def shares(self) -> dict[str, float | None]:
        hard, retrained = self.after_hard, self.when_retrained
        return {
            "hard_still_green": _share([status_of(percent) == "green" for percent in hard]),
            "hard_limiting": _share([100 - percent > LIMITING_ABOVE for percent in hard]),
            "retrain_green": _share([status_of(percent) == "green" for percent in retrained]),
            "retrain_red": _share([status_of(percent) == "red" for percent in retrained]),
        }

    @property
    def cases(self) -> dict[str, int]:
        return {"hard_cases": len(self.after_hard), "retrain_cases": len(self.when_retrained)}


def backtest(workouts: Iterable[LoggedWorkout], profile: Profile) -> Backtest:
    replay = Replay(workouts, profile)
    after_hard: list[int] = []
    when_retrained: list[int] = []
    trained: set[str] = set()
    for workout in replay.workouts:
        counts = hard_sets(workout)
        hard = [muscle for muscle, sets in counts.items() if sets >= HARD_TRAINED_FROM]
        worked = [muscle for muscle, sets in counts.items() if sets >= RETRAINED_FROM]
        again = [muscle for muscle in worked if muscle in trained]
        after_hard += replay.percents(workout.start_utc, hard).values()
        when_retrained += replay.percents(workout.start_utc - JUST_BEFORE, again).values()
        trained.update(worked)
    return Backtest(tuple(after_hard), tuple(when_retrained))


def _share(cases: list[bool]) -> float | None:
    return sum(cases) / len(cases) if len(cases) >= FEWEST_CASES else None
