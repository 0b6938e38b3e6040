"""A log on its way in: frozen values with no database behind them."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from decimal import Decimal

Skipped = dict[str, list[int]]  # line numbers by reason


@dataclass(frozen=True)
class Answers:
    """What the athlete says where a file is silent. They never override the file."""

    unit: str = ""
    dates: str = ""


@dataclass(frozen=True, slots=True)
class ParsedSet:
    unit: str
    kind: str = "normal"
    weight: Decimal | None = None
    reps: int | None = None
    seconds: int | None = None
    metres: Decimal | None = None
    rpe: Decimal | None = None
    notes: str = ""


@dataclass(frozen=True, slots=True)
class ParsedEntry:
    name: str
    sets: tuple[ParsedSet, ...]
    notes: str = ""
    superset: int | None = None
    bodyweight_included: bool = False
    weight_is_total: bool = False


@dataclass(frozen=True, slots=True)
class ParsedWorkout:
    start: datetime  # without a zone, it is the athlete's clock
    entries: tuple[ParsedEntry, ...]
    title: str = ""
    notes: str = ""
    duration: timedelta | None = None

    @property
    def key(self) -> str:
        return self.start.isoformat()


@dataclass(frozen=True)
class ParsedLog:
    source: str
    workouts: list[ParsedWorkout]
    skipped: Skipped = field(default_factory=dict)
