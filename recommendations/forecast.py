"""What a workout that is still to be done would cost each muscle. Pure."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from recommendations.coach import Advice, Target, Task, advise
from recommendations.situation import Situation
from recovery.algorithm import recovery_from
from training.common.units import to_kg
from training.log.outline import Slot
from training.log.values import LoggedEntry, LoggedSet, LoggedWorkout

Doses = Sequence[Mapping[str, float]]  # for each slot, the percent of fatigue by muscle


def imagined_entry(situation: Situation, slot: Slot) -> LoggedEntry:
    """Last time's working sets again, or the coach's where those moved nothing or do not apply."""
    lift, bodyweight_kg = slot.lift, situation.bodyweight_kg
    last = None if slot.lines else situation.last_times.get(lift.slug)
    if last and last.entry.volume_kg:
        working = last.entry.main_sets
        sets = [*working, *[working[-1]] * slot.sets][: slot.sets]
        return replace(last.entry, name=lift.name, sets=tuple(sets), bodyweight_kg=bodyweight_kg)
    coach = replace(situation.coach, history={}) if last else situation.coach
    advice = advise(coach, Task.of_slot(slot))
    first = tuple(_logged(target, advice) for target in advice.working)
    return LoggedEntry(lift.name, lift, first, bodyweight_kg)


def _logged(target: Target, advice: Advice) -> LoggedSet:
    weight_kg = to_kg(advice.scale.entered(target.weight), advice.unit)
    if advice.scale.is_timed:
        return LoggedSet(weight_kg, seconds=target.work)
    return LoggedSet(weight_kg, target.work)


def doses_of(situation: Situation, slots: Iterable[Slot]) -> Doses:
    entries = (imagined_entry(situation, slot) for slot in slots)
    workout = LoggedWorkout(situation.recovery.at, situation.today, tuple(entries))
    return situation.profile.model.dose(workout, situation.workouts)


def recovery_after(fatigue: Mapping[str, float], doses: Doses) -> dict[str, int]:
    total = dict(fatigue)
    for dose in doses:
        for muscle, percent in dose.items():
            total[muscle] += percent
    return {muscle: recovery_from(percent) for muscle, percent in total.items()}
