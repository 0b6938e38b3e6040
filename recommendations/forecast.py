"""What a workout that is still to be done would cost each muscle. Pure."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from recommendations.situation import Situation
from recovery.algorithm import recovery_from
from training.log.outline import Slot
from training.log.values import LastTime, LoggedEntry, LoggedSet, LoggedWorkout

ASSUMED_REPS = 10
ASSUMED_SECONDS = 30

Doses = Sequence[Mapping[str, float]]  # for each slot, the percent of fatigue by muscle


def imagined_entry(slot: Slot, last: LastTime | None, bodyweight_kg: float) -> LoggedEntry:
    """Last time's working sets again. Without a last time, no weight is invented."""
    if last:
        working = last.entry.main_sets
        sets = [*working, *[working[-1]] * slot.sets][: slot.sets]
        return replace(
            last.entry, name=slot.lift.name, sets=tuple(sets), bodyweight_kg=bodyweight_kg
        )
    timed = slot.lift.loading == "timed"
    done = (
        LoggedSet(seconds=ASSUMED_SECONDS) if timed else LoggedSet(0, slot.rep_min or ASSUMED_REPS)
    )
    return LoggedEntry(slot.lift.name, slot.lift, (done,) * slot.sets, bodyweight_kg)


def doses_of(situation: Situation, slots: Iterable[Slot]) -> Doses:
    last_times, bodyweight_kg = situation.last_times, situation.bodyweight_kg
    entries = (imagined_entry(s, last_times.get(s.lift.slug), bodyweight_kg) for s in slots)
    workout = LoggedWorkout(situation.recovery.at, situation.today, tuple(entries))
    return situation.profile.model.dose(workout, situation.workouts)


def recovery_after(fatigue: Mapping[str, float], doses: Doses) -> dict[str, int]:
    total = dict(fatigue)
    for dose in doses:
        for muscle, percent in dose.items():
            total[muscle] += percent
    return {muscle: recovery_from(percent) for muscle, percent in total.items()}
