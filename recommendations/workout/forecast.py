"""What a workout that is still to be done would cost each muscle. Pure."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from recommendations.coach import Advice, Target, Task
from recommendations.situation import Situation
from recovery.algorithm import recovery_from
from training.common.units import to_kg
from training.log.values import LoggedEntry, LoggedSet, LoggedWorkout

Dose = Mapping[str, float]  # the percent of fatigue that one exercise causes, by muscle


def expected_entry(task: Task, advice: Advice) -> LoggedEntry:
    """The sets that were done today, or else the targets as if they had been."""
    sets = task.done or tuple(_logged(target, advice) for target in advice.sets)
    return replace(advice.scale.entry, name=task.slot.lift.name, sets=sets)


def _logged(target: Target, advice: Advice) -> LoggedSet:
    weight_kg = to_kg(advice.scale.entered(target.weight), advice.unit)
    if advice.scale.is_timed:
        return LoggedSet(weight_kg, seconds=target.work, kind=target.kind)
    return LoggedSet(weight_kg, target.work, kind=target.kind)


def doses_of(situation: Situation, entries: Iterable[LoggedEntry]) -> Sequence[Dose]:
    workout = LoggedWorkout(situation.recovery.at, situation.today, tuple(entries))
    return situation.profile.model.dose(workout, situation.workouts)


def recovery_after(fatigue: Mapping[str, float], doses: Iterable[Dose]) -> dict[str, int]:
    total = dict(fatigue)
    for dose in doses:
        for muscle, percent in dose.items():
            total[muscle] += percent
    return {muscle: recovery_from(percent) for muscle, percent in total.items()}
