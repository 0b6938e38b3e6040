"""The exercises that a day usually has, whatever was swapped or left out of it once."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median_high

from training.library.lift import Lift
from training.log.outline import Slot
from training.log.set_lines import MAX_SETS
from training.log.values import LoggedEntry, LoggedWorkout, repeats_of

FADING = 0.7  # what a workout counts for, against the next newer one of its day
USUAL_FROM = 0.4  # the share of a day's workouts from which a muscle belongs to it
SETS_GO_BY = 3  # an exercise's latest workouts

Row = tuple[Lift, int]  # with how many rows before it in the workout have the same lift


def usual_slots(workouts: Sequence[LoggedWorkout]) -> tuple[Slot, ...]:
    """`workouts` are one day's, newest first."""
    weighted = [(FADING**age, _rows_of(workout)) for age, workout in enumerate(workouts)]
    votes: defaultdict[Row, float] = defaultdict(float)
    for weight, rows in weighted:
        for row in rows:
            votes[row] += weight

    # Muscle by muscle, since a workout that had to leave one out says nothing of its exercises.
    counts = [(w, Counter(lift.main_muscle for lift, _ in rows)) for w, rows in weighted]
    chosen: list[Row] = []
    for muscle in dict.fromkeys(lift.main_muscle for lift, _ in votes):
        trained = [(weight, each[muscle]) for weight, each in counts if each[muscle]]
        weight = sum(each for each, _ in trained)
        if weight >= USUAL_FROM * sum(each for each, _ in counts):
            exercises = round(sum(each * count for each, count in trained) / weight)
            rivals = (row for row in votes if row[0].main_muscle == muscle)
            chosen += sorted(rivals, key=votes.__getitem__, reverse=True)[:exercises]

    def usual_place(row: Row) -> float:
        places = (w * list(rows).index(row) / len(rows) for w, rows in weighted if row in rows)
        return sum(places) / votes[row]

    # Supersets hold only in the order that they were done in.
    _, latest = weighted[0]
    is_as_last_time = not chosen or set(chosen) == set(latest)
    slots = []
    for row in latest if is_as_last_time else sorted(chosen, key=usual_place):
        entries = [rows[row] for _, rows in weighted if row in rows]
        sets = median_high(len(entry.main_sets) for entry in entries[:SETS_GO_BY])
        superset = entries[0].superset if is_as_last_time else None
        slots.append(Slot(row[0], min(sets, MAX_SETS), superset=superset))
    return tuple(slots)


def _rows_of(workout: LoggedWorkout) -> dict[Row, LoggedEntry]:
    repeats = repeats_of(entry.key for entry in workout.entries)
    return {
        (entry.lift, repeat): entry
        for entry, repeat in zip(workout.entries, repeats, strict=True)
        if entry.lift and entry.engaged
    }
