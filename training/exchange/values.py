"""What was read from a file, and what the athlete said of it, as frozen values."""

from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from training.log.whole_workout import WholeWorkout

Skipped = dict[str, list[int]]  # line numbers by reason

IGNORE = "ignore"
ROLES = {
    IGNORE: "Not used",
    "date": "Date",
    "time": "Time of day",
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
    "athlete": "Who lifted",
}
OTHER_DETAIL = "other"  # the role of a column that only its app's reader understands


@dataclass(frozen=True)
class Answers:
    """What the athlete says of a file. A unit or an order of dates never overrides the file's."""

    unit: str = ""
    dates: str = ""
    encoding: str = ""
    columns: tuple[tuple[str, str], ...] = ()  # a role, with a column's heading or number
    sheet: str = ""  # the only one of a workbook to read
    athlete: str = ""  # whose rows to take, from a sheet of several people
    dumbbells: str = ""  # a key of DUMBBELLS; without one, it is guessed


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


@dataclass(frozen=True)
class ParsedLog:
    source: str
    workouts: list[WholeWorkout]
    skipped: Skipped = field(default_factory=dict)
    is_ours: bool = False  # it states the exercises and conventions, so nothing is inferred
    columns: tuple[Column, ...] = ()
    has_fixed_columns: bool = True  # the athlete cannot give them other roles
    later_columns: tuple[Column, ...] = ()  # of the file's tables that have another header
    weigh_ins: dict[date, WeighIn] = field(default_factory=dict)
    meanings: dict[str, str] = field(default_factory=dict)  # fuller names, to match exercises by
    encoding: str = ""  # of a text that is not Unicode
    notices: tuple[str, ...] = ()
    dumbbells: str = ""  # as answered
