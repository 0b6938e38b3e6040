"""The exercises that a day usually has, whatever was swapped or left out of it once."""

from collections import Counter, defaultdict
from statistics import median_high

from training.log.outline import Slot
from training.log.set_lines import MAX_SETS
from training.log.split.meant import Row, by_row, entries_by_row, meant_slots
from training.log.values import LoggedWorkout

FADING = 0.7  # what a workout counts for, against the next newer one of its day
USUAL_FROM = 0.4  # the share of a day's workouts from which a muscle belongs to it
SETS_GO_BY = 3  # an exercise's latest workouts


def usual_slots(workouts: tuple[LoggedWorkout, ...]) -> tuple[Slot, ...]:
    """`workouts` are one day's, newest first. Where the day was not stored, they vote."""
    workouts = tuple(each for each in workouts if not each.is_easy) or workouts
    if workouts[0].day_rows and (meant := meant_slots(*workouts[:2])):
        return meant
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
        done = [rows[row] for _, rows in weighted if row in rows]
        sets = median_high(slot.sets for slot in done[:SETS_GO_BY])
        slots.append(Slot(row[0], sets, superset=done[0].superset if is_as_last_time else None))
    return tuple(slots)


def _rows_of(workout: LoggedWorkout) -> dict[Row, Slot]:
    if meant := meant_slots(workout):
        return by_row([(slot.lift, slot) for slot in meant])
    return {
        row: Slot(row[0], min(len(entry.main_sets), MAX_SETS), superset=entry.superset)
        for row, entry in entries_by_row(workout).items()
    }
