"""The log as the algorithms see it: frozen values with no database behind them."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from math import fsum

from training.library.lift import OTHER, Lift

SECONDS_PER_REP = 3  # what a hold counts as
NOON = time(12)  # the start of a workout whose time of day is unknown
LONGEST_WORKOUT = timedelta(hours=6)  # a later end means that the app was left running


@dataclass(frozen=True, slots=True)
class LoggedSet:
    weight_kg: float = 0.0  # as entered: one dumbbell, added weight, or assistance
    reps: int = 0
    seconds: int = 0
    kind: str = "normal"
    rpe: float | None = None

    @property
    def repetitions(self) -> float:
        return self.reps or self.seconds / SECONDS_PER_REP


@dataclass(frozen=True)
class LoggedEntry:
    name: str  # as it was logged
    lift: Lift | None  # None while the name is unmapped
    sets: tuple[LoggedSet, ...]
    bodyweight_kg: float = 0.0  # the athlete's, on that day
    bodyweight_included: bool = False
    weight_is_total: bool = False
    superset: int | None = None

    @cached_property
    def engaged(self) -> dict[str, int]:
        """The muscles that it tires, with their engagement: none for cardio or an unmapped name."""
        return self.lift.engaged if self.lift and self.lift.category != OTHER else {}

    @property
    def main_sets(self) -> tuple[LoggedSet, ...]:
        """Without the warm-ups, unless there is nothing else."""
        return tuple(done for done in self.sets if done.kind != "warmup") or self.sets

    def load_kg(self, done: LoggedSet) -> float:
        """What one repetition moves."""
        lift = self.lift
        if lift is None:
            return 0.0
        if self.bodyweight_included and lift.bodyweight_share:
            return max(0.0, done.weight_kg * lift.bodyweight_share)
        body = lift.bodyweight_share * self.bodyweight_kg
        if lift.loading == "assisted":
            return max(0.0, body - abs(done.weight_kg))
        return max(0.0, body + done.weight_kg * (1 if self.weight_is_total else lift.implements))

    def estimated_1rm(self, done: LoggedSet) -> float:
        """Epley's formula, on the load moved, in kilograms."""
        return self.load_kg(done) * (1 + done.repetitions / 30 if done.repetitions > 1 else 1)

    @cached_property
    def volume_kg(self) -> float:
        return fsum(done.repetitions * self.load_kg(done) for done in self.sets)


@dataclass(frozen=True)
class LastTime:
    """An exercise as it was last done."""

    date: date
    entry: LoggedEntry


@dataclass(frozen=True)
class LoggedWorkout:
    started_at: datetime
    date: date  # on the athlete's calendar
    entries: tuple[LoggedEntry, ...]
    id: int = 0
    title: str = ""
    is_open: bool = False
    ended_at: datetime | None = None
    routine_id: int | None = None

    @cached_property
    def start_utc(self) -> datetime:
        return self.started_at.astimezone(UTC)

    def was_over_by(self, moment: datetime) -> bool:
        return min(self.ended_at or self.start_utc, self.start_utc + LONGEST_WORKOUT) <= moment
