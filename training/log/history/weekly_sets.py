"""How many sets each muscle got. Pure."""

from collections.abc import Iterable

from training.library.lift import Lift
from training.library.muscles import MUSCLES
from training.log.outline import Slot
from training.log.values import LoggedWorkout


def sets_by_muscle(workouts: Iterable[LoggedWorkout]) -> dict[str, float]:
    entries = (entry for workout in workouts for entry in workout.entries)
    return _totals((entry.lift, len(entry.working_sets)) for entry in entries if entry.lift)


def planned_sets(slots: Iterable[Slot]) -> dict[str, float]:
    return _totals((slot.lift, slot.sets) for slot in slots)


def _totals(exercises: Iterable[tuple[Lift, int]]) -> dict[str, float]:
    totals = dict.fromkeys(MUSCLES, 0.0)
    for lift, sets in exercises:
        for muscle, share in lift.set_shares.items():
            totals[muscle] += sets * share
    return totals
