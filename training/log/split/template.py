"""The exercises that a day usually has, whatever was swapped or left out of it once."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median_high

from training.library.lift import Lift
from training.log.outline import Slot
from training.log.set_lines import MAX_SETS
from training.log.split.grouping import lifts_of
from training.log.values import LoggedEntry, LoggedWorkout

FADING = 0.7  # what a workout counts for, against the next newer one of its day
USUAL_FROM = 0.4  # the share of a day's workouts from which a muscle belongs to it
SETS_GO_BY = 3  # an exercise's latest workouts


def usual_slots(workouts: Sequence[LoggedWorkout]) -> tuple[Slot, ...]:
    """`workouts` are one day's, newest first."""
    weights = [FADING**age for age in range(len(workouts))]
    lifts = [list(dict.fromkeys(lifts_of(workout))) for workout in workouts]
    votes: defaultdict[Lift, float] = defaultdict(float)
    for weight, done in zip(weights, lifts, strict=True):
        for lift in done:
            votes[lift] += weight

    # Muscle by muscle, since a workout that had to leave one out says nothing of its exercises.
    counts = [Counter(lift.main_muscle for lift in done) for done in lifts]
    chosen: list[Lift] = []
    for muscle in dict.fromkeys(lift.main_muscle for lift in votes):
        pairs = zip(weights, counts, strict=True)
        trained = [(weight, each[muscle]) for weight, each in pairs if each[muscle]]
        weight = sum(each for each, _ in trained)
        if weight >= USUAL_FROM * sum(weights):
            exercises = round(sum(each * count for each, count in trained) / weight)
            rivals = (lift for lift in votes if lift.main_muscle == muscle)
            chosen += sorted(rivals, key=votes.__getitem__, reverse=True)[:exercises]

    def usual_place(lift: Lift) -> float:
        pairs = zip(weights, lifts, strict=True)
        places = (w * done.index(lift) / len(done) for w, done in pairs if lift in done)
        return sum(places) / votes[lift]

    # Supersets hold only in the order that they were done in.
    is_as_last_time = not chosen or set(chosen) == set(lifts[0])
    ordered = lifts[0] if is_as_last_time else sorted(chosen, key=usual_place)
    return tuple(_slot(lift, workouts, is_as_last_time) for lift in ordered)


def _slot(lift: Lift, workouts: Sequence[LoggedWorkout], keeps_superset: bool) -> Slot:
    entries = [entry for workout in workouts if (entry := _entry_of(lift, workout))]
    sets = median_high(len(entry.main_sets) for entry in entries[:SETS_GO_BY])
    return Slot(lift, min(sets, MAX_SETS), superset=entries[0].superset if keeps_superset else None)


def _entry_of(lift: Lift, workout: LoggedWorkout) -> LoggedEntry | None:
    return next((entry for entry in workout.entries if entry.key == lift.slug), None)
