"""Turns a stretch of the log's rows into values."""

from collections import defaultdict
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from itertools import groupby
from typing import Any

from django.db.models import FloatField
from django.db.models.functions import Cast

from training.athletes.body_weight import weigh_ins
from training.athletes.models import Athlete
from training.athletes.units import to_kg
from training.library.catalogue import Catalogue
from training.log.models import Review, Set
from training.log.values import LoggedEntry, LoggedSet, LoggedWorkout

Row = tuple[Any, ...]


def read_log(
    athlete: Athlete, catalogue: Catalogue, since: datetime, until: datetime
) -> tuple[LoggedWorkout, ...]:
    """Workouts that started in the stretch, both ends included, oldest first.

    Flagged sets are left out, and so is any entry or workout without a set.
    """
    workouts = athlete.workouts.filter(started_at__range=(since, until))
    heads: list[Row] = list(
        workouts.reverse().values_list("id", "started_at", "date", "title", "is_open", "ended_at")
    )
    if not heads:
        return ()
    sets = (
        Set.objects.filter(entry__workout__in=workouts.values("id"))
        .exclude(review=Review.FLAGGED)
        .order_by("entry__position", "entry_id", "position")
        .values_list(
            "entry__workout_id",
            "entry_id",
            "entry__logged_as",
            "entry__exercise_id",
            "entry__bodyweight_included",
            "entry__weight_is_total",
            "entry__superset",
            # Floats, because making a Decimal of every cell would cost more than the query.
            Cast("weight", FloatField()),
            "unit",
            "reps",
            "seconds",
            "kind",
            Cast("rpe", FloatField()),
        )
    )
    rows = defaultdict(list)
    for row in sets:
        rows[row[0]].append(row)
    body = weigh_ins(athlete, since=min(head[2] for head in heads))
    return tuple(
        LoggedWorkout(start, day, _entries(tuple(rows[pk]), body.on(day), catalogue), pk, *details)
        for pk, start, day, *details in heads
        if pk in rows
    )


@lru_cache(maxsize=512)
def _entries(
    rows: tuple[Row, ...], bodyweight_kg: float, catalogue: Catalogue
) -> tuple[LoggedEntry, ...]:
    return tuple(
        LoggedEntry(
            name,
            catalogue.by_id.get(exercise_id),
            tuple(logged_set(*row[7:]) for row in sets),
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
