"""Turns a stretch of the log's rows into values."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from itertools import groupby
from typing import Any

from django.db import connection
from django.db.models import QuerySet

from training.athletes.body_weight import weigh_ins
from training.athletes.models import Athlete
from training.athletes.queries import Row, rows_of, whole_days
from training.common.units import to_kg
from training.library.catalogue import Catalogue
from training.log.models import Review, Workout
from training.log.values import LoggedEntry, LoggedSet, LoggedWorkout

FLAGGED = Review.FLAGGED.value
# Plain SQL: nearly every page reads these thousand rows, and needs none of the ORM's conversions.
SETS_IN_STRETCH = """
    SELECT w.id, e.id, e.logged_as, e.exercise_id,
           e.bodyweight_included, e.weight_is_total, e.superset,
           s.weight, s.unit, s.reps, s.seconds, s.kind, s.rpe, s.review
    FROM log_workout w
    JOIN log_entry e ON e.workout_id = w.id
    JOIN log_set s ON s.entry_id = e.id
    WHERE w.athlete_id = %s AND w.started_at BETWEEN %s AND %s
    ORDER BY w.started_at, w.id, e.position, e.id, s.position
"""
WORKOUT_COLUMNS = ("id", "started_at", "date", "title", "is_open", "ended_at", "routine_id")


@dataclass(frozen=True)
class Stretch:
    """Besides the workouts, what a page would otherwise need more queries for."""

    workouts: tuple[LoggedWorkout, ...] = ()
    in_progress: Workout | None = None
    has_sample: bool = False
    last_doubtful: datetime | None = None  # the start of the last workout with a flagged set


def read_log(
    athlete: Athlete, catalogue: Catalogue, since: datetime, until: datetime
) -> tuple[LoggedWorkout, ...]:
    """Workouts that started in the stretch, both ends included, oldest first.

    Flagged sets are left out, and so is any entry or workout without a set.
    """
    return read_stretch(athlete, catalogue, since, until).workouts


def read_stretch(
    athlete: Athlete, catalogue: Catalogue, since: datetime, until: datetime
) -> Stretch:
    found = rows_of(_workouts, athlete.pk, *whole_days(since, until))
    found = [row for row in found if since <= row[1] <= until]
    if not found:
        return Stretch()
    heads = [dict(zip(WORKOUT_COLUMNS, row, strict=False)) for row in found]
    counted, doubtful = defaultdict(list), set()
    for row in _set_rows(athlete, since, until):
        if row[-1] == FLAGGED:
            doubtful.add(row[0])
        else:
            counted[row[0]].append(row)
    body = weigh_ins(athlete, since=min(head["date"] for head in heads))
    logged = (
        LoggedWorkout(entries=_entries(tuple(rows), body.on(head["date"]), catalogue), **head)
        for head in heads
        if (rows := counted.get(head["id"]))
    )
    still_open = (Workout(**head) for head in heads if head["is_open"])
    return Stretch(
        workouts=tuple(logged),
        in_progress=next((workout for workout in still_open if workout.in_progress), None),
        has_sample=any(row[-1] for row in found),
        last_doubtful=max((h["started_at"] for h in heads if h["id"] in doubtful), default=None),
    )


def _workouts(athlete_id: int, since: datetime, until: datetime) -> QuerySet[Workout, Any]:
    workouts = Workout.objects.filter(athlete_id=athlete_id, started_at__range=(since, until))
    return workouts.reverse().values_list(*WORKOUT_COLUMNS, "batch__is_sample")


def _set_rows(athlete: Athlete, since: datetime, until: datetime) -> list[Row]:
    bounds = map(connection.ops.adapt_datetimefield_value, (since, until))
    with connection.cursor() as cursor:
        cursor.execute(SETS_IN_STRETCH, [athlete.pk, *bounds])
        return list(cursor.fetchall())


@lru_cache(maxsize=512)
def _entries(
    rows: tuple[Row, ...], bodyweight_kg: float, catalogue: Catalogue
) -> tuple[LoggedEntry, ...]:
    return tuple(
        LoggedEntry(
            name,
            catalogue.by_id.get(exercise_id),
            tuple(logged_set(*row[7:-1]) for row in sets),
            bodyweight_kg,
            *details,
        )
        for (_, name, exercise_id, *details), sets in groupby(rows, lambda row: row[1:7])
    )


def logged_set(
    weight: Decimal | float | None,
    unit: str,
    reps: int | None,
    seconds: int | None,
    kind: str,
    rpe: Decimal | float | None,
) -> LoggedSet:
    return LoggedSet(
        to_kg(weight or 0, unit), reps or 0, seconds or 0, kind, float(rpe) if rpe else None
    )
