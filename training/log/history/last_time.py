"""Last time: the latest workout with a set of the exercise, however long ago that was. Pure."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from training.log.values import LastTime, LoggedWorkout, repeats_of

# The times that each exercise was done, oldest first, by `LoggedEntry.key`.
History = Mapping[str, Sequence[LastTime]]


def history_of(workouts: Iterable[LoggedWorkout]) -> dict[str, list[LastTime]]:
    """An easy week counts only for an exercise that has no other workout."""
    history: dict[str, list[LastTime]] = defaultdict(list)
    easy: dict[str, list[LastTime]] = defaultdict(list)
    for workout in workouts:
        for time in workout.times:
            (easy if workout.is_easy else history)[time.entry.key].append(time)
    return {**easy, **history}


def last_time(history: History, key: str, repeat: int = 0) -> LastTime | None:
    """For an exercise that comes twice in a workout, `repeat=1` asks for its second entry."""
    return next((time for time in reversed(history.get(key, ())) if time.repeat <= repeat), None)


def last_times(history: History, keys: Sequence[str]) -> list[LastTime | None]:
    """The last time of each row of a workout."""
    return [last_time(history, *row) for row in zip(keys, repeats_of(keys), strict=True)]
