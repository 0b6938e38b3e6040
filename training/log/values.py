"""The log as the algorithms see it: frozen values with no database behind them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from functools import cached_property
from math import fsum
from typing import NamedTuple, Protocol

from training.common import epley
from training.common.units import from_kg, to_kg
from training.library.lift import Lift

NORMAL, WARMUP, DROP, FAILURE = "normal", "warmup", "drop", "failure"  # the kinds of set

# The stretch of the log that a request reads, however long the history: a week of reports on how
# muscles feel, the week of workouts before those, and the 12 weeks that `effort` judges them by.
LOOKBACK = timedelta(weeks=14)

LATEST_WORKOUTS = 30  # are read however old, so that a break does not erase the lifter's split

INSTANT = timedelta(microseconds=1)  # for reading the log strictly before a moment
EASY_RPE, HARD_RPE = 7, 9  # up to the first, and from the second
LESS_AFTER_HARD = 0.15  # of the weight just lifted, while a weight is being found
SECONDS_PER_REP = 3  # what a hold counts as
NOON = time(12)  # the start of a workout whose time of day is unknown
FEWEST_SETS_OF_A_WORKOUT = 3
LONGEST_WORKOUT = timedelta(hours=6)  # a later end means that the app was left running


@dataclass(frozen=True, slots=True)
class LoggedSet:
    weight_kg: float = 0.0  # as entered: one dumbbell, added weight, or assistance
    reps: int = 0
    seconds: int = 0
    kind: str = NORMAL
    rpe: float | None = None
    unit: str = "kg"  # the one that it was entered in
    metres: float = 0.0
    is_blank: bool = False  # it states no reps, time or distance, as some rows of other apps

    @property
    def weight(self) -> float:
        """The figure that was entered, in `unit`."""
        return round(from_kg(self.weight_kg, self.unit), 3)

    @property
    def is_working(self) -> bool:
        """Neither a warm-up nor a lift that was missed, as in `SetQuerySet.working`."""
        return self.kind != WARMUP and bool(self.reps or self.seconds or self.metres)

    @property
    def effort(self) -> float | None:
        """Its RPE, as the lifter gave it or as a failure implies it."""
        return self.rpe or (10 if self.kind == FAILURE or self.is_failed else None)

    @property
    def is_failed(self) -> bool:
        """A failed attempt: 0 reps where a working set was meant, as in `SetQuerySet.attempted`."""
        return self.kind != WARMUP and not (self.is_working or self.is_blank)

    @property
    def is_attempted(self) -> bool:
        return self.is_working or self.is_failed

    @property
    def repetitions(self) -> float:
        return self.reps or self.seconds / SECONDS_PER_REP


class SetFigures(Protocol):
    """A set as it is stored, or is on its way to be."""

    @property
    def weight(self) -> Decimal | float | None: ...
    @property
    def unit(self) -> str: ...
    @property
    def reps(self) -> int | None: ...
    @property
    def seconds(self) -> int | None: ...
    @property
    def metres(self) -> Decimal | float | None: ...
    @property
    def kind(self) -> str: ...
    @property
    def rpe(self) -> Decimal | float | None: ...


def logged_set(figures: SetFigures) -> LoggedSet:
    return LoggedSet(
        weight_kg=to_kg(figures.weight or 0, figures.unit),
        reps=figures.reps or 0,
        seconds=figures.seconds or 0,
        kind=figures.kind,
        rpe=float(figures.rpe) if figures.rpe else None,
        unit=figures.unit,
        metres=float(figures.metres or 0),
        is_blank=figures.reps is None and not (figures.seconds or figures.metres),
    )


@dataclass(frozen=True)
class LoggedEntry:
    name: str  # as it was logged
    lift: Lift | None  # None while the name is unmapped
    sets: tuple[LoggedSet, ...]
    bodyweight_kg: float = 0.0  # the athlete's, on that day
    bodyweight_included: bool = False
    weight_is_total: bool = False
    superset: int | None = None
    asked_reps: tuple[int, int] | None = None  # the rep range, if Freshset prescribed one
    stood_in_for: Lift | None = None

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Entries outlive a request as cache keys, so their sets are hashed once."""
        return hash((self.name, self.sets))

    @cached_property
    def engaged(self) -> dict[str, int]:
        """The muscles that it tires, with their engagement: none for cardio or an unmapped name."""
        return self.lift.engaged if self.lift and self.lift.is_strength else {}

    @cached_property
    def key(self) -> str:
        """What its history is filed under: the exercise, or the name while that is unmapped."""
        return self.lift.slug if self.lift else self.name

    @property
    def is_assisted(self) -> bool:
        """Its weights are assistance, and not what is left of the body's weight."""
        return bool(self.lift and self.lift.loading == "assisted" and not self.bodyweight_included)

    @cached_property
    def working_sets(self) -> tuple[LoggedSet, ...]:
        return tuple(done for done in self.sets if done.is_working)

    @property
    def main_sets(self) -> tuple[LoggedSet, ...]:
        """Without the warm-ups, unless there is nothing else."""
        return self.working_sets or self.sets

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
        return epley.one_rep_max(self.load_kg(done), done.repetitions)

    @cached_property
    def volume_kg(self) -> float:
        return fsum(done.repetitions * self.load_kg(done) for done in self.sets)


@dataclass(frozen=True, slots=True)
class LastTime:
    """An exercise as it was done in one earlier workout."""

    date: date
    entry: LoggedEntry
    title: str = ""  # of that workout
    routine_id: int | None = None
    repeat: int = 0  # how many entries of the same exercise came before it in that workout
    gym_id: int | None = None


class DayRow(NamedTuple):
    """An exercise of a day, as the day stood when a workout was started from it."""

    lift: Lift
    sets: int  # that the day has; 0 for an exercise that was brought in for this workout only
    shown: int  # the sets that the workout was given; 0 if it was left out or swapped
    superset: int | None = None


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
    gym_id: int | None = None
    programme_id: int | None = None
    day: str = ""  # the name of the found day that it was started from
    day_rows: tuple[DayRow, ...] = ()
    is_easy: bool = False  # of an easy week, so nothing is built on it

    def __hash__(self) -> int:
        # Weeks of workouts are cache keys; equality still compares every field.
        return hash(self.started_at)

    @cached_property
    def start_utc(self) -> datetime:
        return self.started_at.astimezone(UTC)

    @cached_property
    def strength_sets(self) -> int:
        """The working sets that tire a muscle."""
        return sum(len(entry.working_sets) for entry in self.entries if entry.engaged)

    @cached_property
    def muscles(self) -> frozenset[str]:
        return frozenset(muscle for entry in self.entries for muscle in entry.engaged)

    @cached_property
    def times(self) -> tuple[LastTime, ...]:
        """Each entry, as its exercise's history has it."""
        repeats = repeats_of(entry.key for entry in self.entries)
        return tuple(
            LastTime(self.date, entry, self.title, self.routine_id, repeat, self.gym_id)
            for entry, repeat in zip(self.entries, repeats, strict=True)
        )

    @property
    def is_real(self) -> bool:
        """A run, or a set or two in passing, is no training day and moves no rotation on."""
        return self.strength_sets >= FEWEST_SETS_OF_A_WORKOUT

    @property
    def is_prescribed(self) -> bool:
        """It was started from one of the lifter's days, and not put together by them."""
        return bool(self.day or self.routine_id or self.programme_id)

    def was_over_by(self, moment: datetime) -> bool:
        return min(self.ended_at or self.start_utc, self.start_utc + LONGEST_WORKOUT) <= moment


def repeats_of(keys: Iterable[str]) -> list[int]:
    """For each row of a workout, how many rows before it have the same exercise."""
    seen: dict[str, int] = {}
    repeats = []
    for key in keys:
        repeats.append(seen.get(key, 0))
        seen[key] = repeats[-1] + 1
    return repeats
