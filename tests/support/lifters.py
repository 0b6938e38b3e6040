"""Simulated lifters, who do what the coach asks as far as their strength allows."""

from dataclasses import dataclass, field, replace
from datetime import timedelta
from math import floor, inf

from recommendations.coach import Coach, Task, advise
from tests.support.values import NOW, entry, fatigued, shipped, workout
from training.equipment.weights import GymWeights
from training.log.history.last_time import history_of
from training.log.outline import Slot
from training.log.values import LoggedSet


def sets_of(text, unit="kg"):
    """From "40x10w 80x5 80x5@9"."""
    sets = []
    for each in text.split():
        figures, _, rpe = each.partition("@")
        weight, reps = figures.rstrip("w").split("x")
        kilograms = float(weight) * (0.45359237 if unit == "lb" else 1)
        kind = "warmup" if figures.endswith("w") else "normal"
        sets.append(LoggedSet(kilograms, int(reps), 0, kind, float(rpe) if rpe else None, unit))
    return tuple(sets)


def text_of(targets):
    return " ".join(f"{each.weight:g}x{each.work}{'w' * each.is_warm_up}" for each in targets)


@dataclass
class Lifter:
    exercise: str
    one_rep_max: float = inf  # kg, as entered
    gain: float = 0  # the share by which it grows each session
    heaviest: float = inf  # that the gym has
    rates_effort: bool = False
    unit: str = "kg"
    gym: GymWeights = field(default_factory=GymWeights)
    days_apart: int = 3
    is_prescribed: bool = True  # its workouts keep the rep range that was asked
    log: list = field(default_factory=list)

    @property
    def now(self):
        return self.log[-1].started_at + timedelta(self.days_apart) if self.log else NOW

    def did(self, *sessions, title="", **fields):
        for text in sessions:
            self._record(sets_of(text, self.unit), title=title, **fields)
        return self

    def advice(
        self,
        done="",
        days_late=0,
        recovery=None,
        title="",
        routine_id=None,
        repeat=0,
        reps=None,
        **slot,
    ):
        today = self.now.date() + timedelta(days_late)
        days = tuple(each.date for each in self.log)
        coach = Coach(history_of(self.log), today, recovery or fatigued(), self.gym, 80)
        coach = replace(coach, trained_on=days)
        lift, (low, high) = shipped(self.exercise), reps or (None, None)
        slot, times = (
            Slot(lift, rep_min=low, rep_max=high, **slot),
            coach.history.get(lift.slug, ()),
        )
        done = sets_of(done, self.unit)
        return advise(coach, Task(slot, tuple(times), title, routine_id, repeat, done))

    def follow(self, **task):
        """Does one session. Returns what was asked, and the exercise's entries before it."""
        advice, earlier = self.advice(**task), [each.entries[0] for each in self.log]
        sets = []
        for place, target in enumerate(advice.working):
            weight = min(target.weight, self.heaviest)
            most = max(1, floor(30 * (self.one_rep_max / weight - 1) - place / 2))
            reps = min(target.work, most)
            rpe = max(6, 10 - (most - reps)) if self.rates_effort else None
            sets.append(LoggedSet(weight, reps, rpe=rpe))
        fields = {"title": task.get("title", ""), "routine_id": task.get("routine_id")}
        self._record(sets, advice.reps if self.is_prescribed else None, **fields)
        self.one_rep_max *= 1 + self.gain
        return advice, earlier

    def _record(self, sets, asked=None, **fields):
        done = entry(shipped(self.exercise), *sets, bodyweight_kg=80, asked_reps=asked)
        self.log.append(workout(done, started_at=self.now, **fields))
