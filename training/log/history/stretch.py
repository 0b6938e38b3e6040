"""Reads a stretch of the log, and turns its rows into values."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from decimal import Decimal
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import QuerySet, Value
from django.db.models.functions import Coalesce, Least

from training.athletes.body_weight import WeighIns, weigh_ins
from training.athletes.models import Athlete
from training.athletes.revision import ATHLETES_KEPT, kept_until_a_write
from training.common.whole_days import end_of_day, start_of_day
from training.library.catalogue import Catalogue
from training.log.models import Review, Workout
from training.log.outline import range_of
from training.log.values import (
    LATEST_WORKOUTS,
    LOOKBACK,
    DayRow,
    LoggedEntry,
    LoggedWorkout,
    logged_set,
)

FLAGGED = Review.FLAGGED.value
BEFORE_ANY_LOG = datetime(1000, 1, 1, tzinfo=UTC)
# Plain SQL: nearly every page reads these thousand rows, and needs none of the ORM's conversions.
SETS_OF_WORKOUTS = """
    SELECT e.workout_id, e.id, e.logged_as, e.exercise_id,
           e.bodyweight_included, e.weight_is_total, e.superset,
           e.rep_min, e.rep_max, e.stood_in_for,
           s.weight, s.unit, s.reps, s.seconds, s.metres, s.kind, s.rpe, s.review
    FROM log_entry e
    JOIN log_set s ON s.entry_id = e.id
    WHERE e.workout_id IN ({ids})
    ORDER BY e.workout_id, e.position, e.id, s.position
"""


class StoredSet(NamedTuple):
    """The columns of SETS_OF_WORKOUTS."""

    workout_id: int
    entry_id: int
    logged_as: str
    exercise_id: int | None
    bodyweight_included: bool
    weight_is_total: bool
    superset: int | None
    rep_min: int | None
    rep_max: int | None
    stood_in_for: str
    weight: Decimal | float | None
    unit: str
    reps: int | None
    seconds: int | None
    metres: Decimal | float | None
    kind: str
    rpe: Decimal | float | None
    review: str


Row = tuple[Any, ...]  # a StoredSet as the database gives it; only a cache miss needs the names


class Entries(NamedTuple):
    counted: tuple[LoggedEntry, ...]
    has_doubtful_set: bool


@dataclass(frozen=True)
class Stretch:
    """Besides the workouts, what a page would otherwise need more queries for."""

    workouts: tuple[LoggedWorkout, ...] = ()
    weigh_ins: WeighIns | None = None  # from its first day on
    has_sample: bool = False
    last_doubtful: datetime | None = None  # the start of the last workout with a flagged set


def read_log(
    athlete: Athlete, catalogue: Catalogue, since: datetime, until: datetime
) -> tuple[LoggedWorkout, ...]:
    """Workouts that started in the stretch, both ends included, oldest first."""
    workouts = athlete.workouts.filter(started_at__range=(since, until))
    return read_workouts(athlete, catalogue, workouts).workouts


def read_latest(athlete: Athlete, catalogue: Catalogue, until: datetime) -> Stretch:
    """The last weeks, and as far before them as it takes to have the latest workouts."""
    stretch = _read_up_to_day(athlete, catalogue, start_of_day(until))
    past = [each for each in stretch.workouts if each.started_at <= until]
    older = sum(each.started_at < until - LOOKBACK for each in past[:-LATEST_WORKOUTS])
    return replace(stretch, workouts=tuple(past[older:]))


@kept_until_a_write
def _read_up_to_day(athlete: Athlete, catalogue: Catalogue, day: datetime) -> Stretch:
    """Enough for any moment of the day that starts then."""
    starts = (
        athlete.workouts.filter(started_at__lt=day).order_by("-started_at").values("started_at")
    )
    earliest = Coalesce(starts[LATEST_WORKOUTS - 1 : LATEST_WORKOUTS], Value(BEFORE_ANY_LOG))
    since = Least(earliest, Value(day - LOOKBACK))
    workouts = athlete.workouts.filter(started_at__gte=since, started_at__lte=end_of_day(day))
    return read_workouts(athlete, catalogue, workouts)


def read_workouts(
    athlete: Athlete,
    catalogue: Catalogue,
    workouts: QuerySet[Workout],
    body: WeighIns | None = None,
) -> Stretch:
    """Flagged sets are left out, and so is any entry or workout without a set."""
    heads = workouts.order_by("started_at", "id").values_list(
        *("id", "started_at", "date", "title", "is_open", "ended_at", "routine_id"),
        *("gym_id", "programme_id", "day", "day_rows", "is_easy"),
        "batch__is_sample",
        named=True,
    )
    if not heads:
        return Stretch()
    rows = _set_rows([head.id for head in heads])
    body = body or weigh_ins(athlete, since=min(head.date for head in heads))
    read = {h.id: _entries(rows[h.id], body.on(h.date), catalogue) for h in heads if h.id in rows}
    logged = (
        LoggedWorkout(
            started_at=head.started_at,
            date=head.date,
            entries=read[head.id].counted,
            id=head.id,
            title=head.title,
            is_open=head.is_open,
            ended_at=head.ended_at,
            routine_id=head.routine_id,
            gym_id=head.gym_id,
            programme_id=head.programme_id,
            day=head.day,
            is_easy=bool(head.is_easy),
            day_rows=tuple(
                DayRow(catalogue.current[slug], *figures)
                for slug, *figures in head.day_rows or ()
                if slug in catalogue.current
            ),
        )
        for head in heads
        if head.id in read and read[head.id].counted
    )
    doubtful = (h.started_at for h in heads if h.id in read and read[h.id].has_doubtful_set)
    return Stretch(
        workouts=tuple(logged),
        weigh_ins=body,
        has_sample=any(head.batch__is_sample for head in heads),
        last_doubtful=max(doubtful, default=None),
    )


def _set_rows(workout_ids: list[int]) -> dict[int, tuple[Row, ...]]:
    # Written into the statement, since a whole log has more ids than SQLite takes parameters.
    ids = ", ".join(f"{pk:d}" for pk in workout_ids)
    with connection.cursor() as cursor:
        cursor.execute(SETS_OF_WORKOUTS.format(ids=ids))
        return {pk: tuple(rows) for pk, rows in groupby(cursor.fetchall(), itemgetter(0))}


@lru_cache(maxsize=ATHLETES_KEPT * 60)  # workouts, so that a write costs only the one it changed
def _entries(rows: tuple[Row, ...], bodyweight_kg: float, catalogue: Catalogue) -> Entries:
    counted = [row for row in map(StoredSet._make, rows) if row.review != FLAGGED]
    by_entry = groupby(counted, lambda row: row.entry_id)
    entries = tuple(_entry(list(sets), bodyweight_kg, catalogue) for _, sets in by_entry)
    return Entries(entries, has_doubtful_set=len(counted) < len(rows))


def _entry(rows: list[StoredSet], bodyweight_kg: float, catalogue: Catalogue) -> LoggedEntry:
    first = rows[0]
    return LoggedEntry(
        name=first.logged_as,
        lift=catalogue.by_id.get(first.exercise_id or 0),
        sets=tuple(map(logged_set, rows)),
        bodyweight_kg=bodyweight_kg,
        bodyweight_included=first.bodyweight_included,
        weight_is_total=first.weight_is_total,
        superset=first.superset,
        asked_reps=range_of(first.rep_min, first.rep_max),
        stood_in_for=catalogue.current.get(first.stood_in_for),
    )
