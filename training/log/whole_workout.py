"""A finished workout with all its sets, as a file or the API gives it, before it is stored."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from django.utils import timezone

from training.library.lift import Lift
from training.log.set_lines import SetLines
from training.log.values import NOON, NORMAL

if TYPE_CHECKING:  # the benchmarks read files before Django is set up
    from training.athletes.models import Athlete


class WholeSet(NamedTuple):
    """One set. It is a tuple, because that is several times quicker to make than a dataclass."""

    unit: str
    kind: str = NORMAL
    weight: Decimal | None = None
    reps: int | None = None
    seconds: int | None = None
    metres: Decimal | None = None
    rpe: Decimal | None = None
    notes: str = ""
    done_at: datetime | None = None
    review: str | None = None  # None means that it has not been checked for doubtful figures


@dataclass(frozen=True, slots=True)
class WholeEntry:
    """One exercise of the workout, with its sets."""

    name: str
    sets: tuple[WholeSet, ...]
    notes: str = ""
    superset: int | None = None
    # In these two fields the API may give None, which means the same as last time.
    bodyweight_included: bool | None = False
    weight_is_total: bool | None = False
    position: int | None = None  # None means its place among the entries
    chosen: Lift | None = None  # the API and our own export say which exercise the name is
    prescription: SetLines = ()  # what a plan asked for, if the API says so

    @property
    def exercise(self) -> Lift | str:
        """The chosen exercise, or else the name by which to find one."""
        return self.chosen or self.name


@dataclass(frozen=True, slots=True)
class WholeWorkout:
    start: date  # a datetime if the time is given; without a zone, it is on the athlete's clock
    entries: tuple[WholeEntry, ...]
    title: str = ""
    notes: str = ""
    duration: timedelta | None = None
    day: date | None = None  # the date on the athlete's calendar, if the file gives it
    time_known: bool = True
    number: int = 1  # tells apart a file's workouts that have the same start

    @property
    def key(self) -> str:
        """The text by which a later import recognises this workout."""
        start = self.start
        if isinstance(start, datetime) and start.tzinfo:
            start = start.astimezone(UTC)  # the same in an export made from another time zone
        return start.isoformat() + (f" #{self.number}" if self.number > 1 else "")

    @property
    def is_timed(self) -> bool:
        return self.time_known and isinstance(self.start, datetime)

    def started_at(self, athlete: "Athlete") -> datetime:
        """The start in UTC. A date without a time stands for noon."""
        if isinstance(self.start, datetime):
            return in_utc(self.start, athlete)
        noon = in_utc(datetime.combine(self.start, NOON), athlete)
        # Tomorrow may be today where the file was written. A later date must not count as done now.
        is_done = self.start <= athlete.today() + timedelta(days=1)
        return min(noon, timezone.now()) if is_done else noon

    def ended_at(self, athlete: "Athlete") -> datetime | None:
        return None if self.duration is None else self.started_at(athlete) + self.duration

    def local_date(self, athlete: "Athlete") -> date:
        if isinstance(self.start, datetime):
            return self.day or athlete.date_of(self.started_at(athlete))
        return self.start


def in_utc(moment: datetime, athlete: "Athlete") -> datetime:
    """The same moment in UTC. One without a zone is read on the athlete's clock."""
    return moment.replace(tzinfo=moment.tzinfo or athlete.zone).astimezone(UTC)
