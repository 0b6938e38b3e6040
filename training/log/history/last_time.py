"""Last time: the latest workout with a set of the exercise, however long ago that was. Pure."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from training.log.values import LastTime, LoggedWorkout

# The times that each exercise was done, oldest first, by `LoggedEntry.key`.
History = Mapping[str, Sequence[LastTime]]


def history_of(workouts: Iterable[LoggedWorkout]) -> dict[str, list[LastTime]]:
    history = defaultdict(list)
    for workout in workouts:
        seen: Counter[str] = Counter()
        for entry in workout.entries:
            key = entry.key
            history[key].append(
                LastTime(
                    workout.date,
                    entry,
                    workout.title,
                    workout.routine_id,
                    seen[key],
                    workout.gym_id,
                )
            )
            seen[key] += 1
    return dict(history)


def last_time(history: History, key: str, repeat: int = 0) -> LastTime | None:
    """For an exercise that comes twice in a workout, `repeat=1` asks for its second entry."""
    return next((time for time in reversed(history.get(key, ())) if time.repeat <= repeat), None)
