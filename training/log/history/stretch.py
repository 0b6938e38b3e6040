"""Reads a stretch of the log, and turns its rows into values."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from django.db.models import QuerySet, Value
from django.db.models.functions import Coalesce, Least
from django.utils import timezone

from training.athletes.body_weight import weigh_ins
from training.athletes.models import Athlete
from training.athletes.revision import DATA, kept_by
from training.common.cache_sizes import WORKOUTS_KEPT
from training.common.plain_sql import run_sql
from training.common.whole_days import end_of_day, start_of_yesterday
from training.library.catalogue import Catalogue
from training.log.history.kept_history import kept_history
from training.log.models import Review, Workout
from training.log.outline import range_of
from training.log.values import (
    LATEST_WORKOUTS,
    LOOKBACK,
    DayRow,
    LoggedEntry,
    LoggedSet,
    LoggedWorkout,
    logged_set,
)

FLAGGED = Review.FLAGGED.value
BEFORE_ANY_LOG = datetime(1000, 1, 1, tzinfo=UTC)
# Plain SQL: these are a thousand rows, and need none of the ORM's conversions.
SETS_OF_WORKOUTS = """
    SELECT e.workout_id, e.id, e.logged_as, e.exercise_id,
           e.bodyweight_included, e.weight_is_total, e.superset,
           e.rep_min, e.rep_max, e.stood_in_for,
           s.weight, s.unit, s.reps, s.seconds, s.metres, s.kind, s.rpe, s.review
    FROM log_entry e
    JOIN log_set s ON s.entry_id = e.id
    WHERE {column} IN ({ids})
    ORDER BY e.workout_id, e.position, e.id, s.position
"""


class StoredEntry(NamedTuple):
    """The first columns of SETS_OF_WORKOUTS."""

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


class StoredSet(NamedTuple):
    """The other columns."""

    weight: Decimal | float | None
    unit: str
    reps: int | None
    seconds: int | None
    metres: Decimal | float | None
    kind: str
    rpe: Decimal | float | None
    review: str


EntriesByWorkout = Mapping[int, list[tuple[StoredEntry, tuple[LoggedSet, ...]]]]


@dataclass(frozen=True)
class Stretch:
    """Besides the workouts, what a page would otherwise need more queries for."""

    workouts: tuple[LoggedWorkout, ...] = ()
    has_sample: bool = False
    last_doubtful: datetime | None = None  # the start of the last workout with a flagged set


def read_log(
    athlete: Athlete, catalogue: Catalogue, since: datetime, until: datetime
) -> tuple[LoggedWorkout, ...]:
    """Workouts that started in the stretch, both ends included, oldest first."""
    yesterday = start_of_yesterday(timezone.now())
    if not yesterday - LOOKBACK <= since < yesterday <= until:
        return _read_days(athlete, catalogue, since, until).workouts
    # Today has kept these weeks already.
    earlier = _read_weeks(athlete, yesterday, catalogue).workouts
    lately = _read_days(athlete, catalogue, yesterday, until).workouts
    return (*(each for each in earlier if each.started_at >= since), *lately)


def read_latest(athlete: Athlete, catalogue: Catalogue, until: datetime) -> Stretch:
    """The last weeks, and as far before them as it takes to have the latest workouts."""
    yesterday = start_of_yesterday(until)
    earlier = _read_weeks(athlete, yesterday, catalogue)
    lately = _read_days(athlete, catalogue, yesterday, end_of_day(until))
    past = [*earlier.workouts, *(each for each in lately.workouts if each.started_at <= until)]
    older = sum(each.started_at < until - LOOKBACK for each in past[:-LATEST_WORKOUTS])
    return Stretch(
        workouts=tuple(past[older:]),
        has_sample=earlier.has_sample or lately.has_sample,
        last_doubtful=lately.last_doubtful or earlier.last_doubtful,
    )


@kept_history
def _read_weeks(athlete: Athlete, before: datetime, catalogue: Catalogue) -> Stretch:
    workouts = athlete.workouts.filter(started_at__lt=before)
    starts = workouts.order_by("-started_at").values("started_at")
    earliest = Coalesce(starts[LATEST_WORKOUTS - 1 : LATEST_WORKOUTS], Value(BEFORE_ANY_LOG))
    since = Least(earliest, Value(before - LOOKBACK))
    return read_workouts(athlete, catalogue, workouts.filter(started_at__gte=since))


@kept_by(DATA)
def _read_days(athlete: Athlete, catalogue: Catalogue, since: datetime, until: datetime) -> Stretch:
    workouts = athlete.workouts.filter(started_at__range=(since, until))
    return read_workouts(athlete, catalogue, workouts)


def read_workouts(
    athlete: Athlete,
    catalogue: Catalogue,
    workouts: QuerySet[Workout],
    only_entries: Collection[int] = (),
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
    if only_entries:
        entries, doubtful = _entries_where("e.id", only_entries)
    else:
        entries, doubtful = _entries_where("e.workout_id", [head.id for head in heads])
    body = weigh_ins(athlete)
    logged = (
        LoggedWorkout(
            started_at=head.started_at,
            date=head.date,
            entries=tuple(
                _entry(entry, sets, body.on(head.date), catalogue)
                for entry, sets in entries[head.id]
            ),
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
        if head.id in entries
    )
    return Stretch(
        workouts=tuple(logged if only_entries else map(_first_copy, logged)),
        has_sample=any(head.batch__is_sample for head in heads),
        last_doubtful=max((h.started_at for h in heads if h.id in doubtful), default=None),
    )


def _entries_where(column: str, ids: Collection[int]) -> tuple[EntriesByWorkout, set[int]]:
    """Also gives the workouts that have a flagged set."""
    # Written into the statement, since a whole log has more ids than SQLite takes parameters.
    sql = SETS_OF_WORKOUTS.format(column=column, ids=", ".join(f"{pk:d}" for pk in ids))
    entries, doubtful, split = defaultdict(list), set(), len(StoredEntry._fields)
    shared_set = cache(logged_set)  # most sets of a stretch are like another one
    for columns, rows in groupby(run_sql(sql), lambda row: row[:split]):
        entry, sets = StoredEntry._make(columns), [StoredSet._make(row[split:]) for row in rows]
        if counted := tuple(shared_set(done) for done in sets if done.review != FLAGGED):
            entries[entry.workout_id].append((entry, counted))
        if len(counted) < len(sets):
            doubtful.add(entry.workout_id)
    return entries, doubtful


@lru_cache(maxsize=WORKOUTS_KEPT)
def _first_copy(workout: LoggedWorkout) -> LoggedWorkout:
    """Workouts are the keys of other caches, which need not compare a copy that they know."""
    return workout


def _entry(
    stored: StoredEntry, sets: tuple[LoggedSet, ...], bodyweight_kg: float, catalogue: Catalogue
) -> LoggedEntry:
    return LoggedEntry(
        name=stored.logged_as,
        lift=catalogue.by_id.get(stored.exercise_id or 0),
        sets=sets,
        bodyweight_kg=bodyweight_kg,
        bodyweight_included=stored.bodyweight_included,
        weight_is_total=stored.weight_is_total,
        superset=stored.superset,
        asked_reps=range_of(stored.rep_min, stored.rep_max),
        stood_in_for=catalogue.current.get(stored.stood_in_for),
    )
