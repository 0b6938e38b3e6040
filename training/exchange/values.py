"""A log on its way in: frozen values with no database behind them."""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import NamedTuple

from training.library.lift import Lift

Skipped = dict[str, list[int]]  # line numbers by reason

IGNORE = "ignore"
ROLES = {
    IGNORE: "Not used",
    "date": "Date",
    "exercise": "Exercise",
    "equipment": "Equipment",
    "weight": "Weight",
    "reps": "Reps",
    "sets": "How many sets",
    "set_number": "Set number",
    "seconds": "Time of the set",
    "distance": "Distance",
    "unit": "Unit",
    "rpe": "RPE",
    "notes": "Notes",
    "exercise_notes": "Exercise's notes",
    "kind": "Kind of set",
    "warmup": "Warm-up or not",
    "done": "Done or not",
    "superset": "Superset",
    "title": "Workout's title",
    "session": "Workout's number",
    "workout_notes": "Workout's notes",
    "length": "Workout's length",
    "end": "Workout's end",
    "body_weight": "Body weight",
}
OTHER_DETAIL = "other"  # the role of a column that only its app's reader understands


@dataclass(frozen=True)
class Answers:
    """What the athlete says of a file. A unit or an order of dates never overrides the file's."""

    unit: str = ""
    dates: str = ""
    encoding: str = ""
    columns: tuple[tuple[str, str], ...] = ()  # a role, with a column's heading or number


@dataclass(frozen=True)
class Column:
    """What one column of a file was taken for."""

    number: int  # from 1
    heading: str
    role: str  # a key of ROLES
    example: str  # empty where it has no data


class WeighIn(NamedTuple):
    weight: Decimal
    unit: str


class ParsedSet(NamedTuple):
    """A tuple, which is several times quicker to make than a frozen dataclass."""

    unit: str
    kind: str = "normal"
    weight: Decimal | None = None
    reps: int | None = None
    seconds: int | None = None
    metres: Decimal | None = None
    rpe: Decimal | None = None
    notes: str = ""
    done_at: datetime | None = None
    review: str | None = None  # None until it has been judged


@dataclass(frozen=True, slots=True)
class ParsedEntry:
    name: str
    sets: tuple[ParsedSet, ...]
    notes: str = ""
    superset: int | None = None
    bodyweight_included: bool = False
    weight_is_total: bool = False
    position: int | None = None
    chosen: Lift | None = None  # the exercise as our own export describes it

    @property
    def exercise(self) -> Lift | str:
        """What to look its exercise up by."""
        return self.chosen or self.name


@dataclass(frozen=True, slots=True)
class ParsedWorkout:
    start: date  # a datetime if the time is given; without a zone, on the athlete's clock
    entries: tuple[ParsedEntry, ...]
    title: str = ""
    notes: str = ""
    duration: timedelta | None = None
    day: date | None = None  # on the athlete's calendar, if the file says
    time_known: bool = True
    number: int = 1  # among the workouts with this start

    @property
    def key(self) -> str:
        start = self.start
        if isinstance(start, datetime) and start.tzinfo:
            start = start.astimezone(UTC)  # the same in an export made from another time zone
        return start.isoformat() + (f" #{self.number}" if self.number > 1 else "")

    @property
    def is_timed(self) -> bool:
        return self.time_known and isinstance(self.start, datetime)


@dataclass(frozen=True)
class ParsedLog:
    source: str
    workouts: list[ParsedWorkout]
    skipped: Skipped = field(default_factory=dict)
    is_ours: bool = False  # it states the exercises and conventions, so nothing is inferred
    columns: tuple[Column, ...] = ()
    has_fixed_columns: bool = True  # the athlete cannot give them other roles
    weigh_ins: dict[date, WeighIn] = field(default_factory=dict)
    meanings: dict[str, str] = field(default_factory=dict)  # fuller names, to match exercises by
    encoding: str = ""  # of a text that is not Unicode
    notices: tuple[str, ...] = ()
