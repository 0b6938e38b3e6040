"""Turns parsed workouts into the log's rows."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from itertools import count
from uuid import UUID, uuid4

from django.db import connection

from training.athletes.models import Athlete
from training.library.lift import Lift
from training.library.models import NAME_LENGTH
from training.log.models import Entry, ImportBatch, Set, Workout
from training.log.review.doubtful_sets import review_of
from training.log.whole_workout import WholeEntry, WholeSet, WholeWorkout, in_utc

Lifts = Mapping[Lift | str, Lift]  # by WholeEntry.exercise; unmapped ones are absent
Values = tuple[str | int | None, ...]

WORKOUTS_AT_ONCE = 200  # bounds the memory that rows take on their way in
# Plain SQL, because making a model of every entry and set would double an import's time.
INSERT_ENTRY = f"""
    INSERT INTO {Entry._meta.db_table} (workout_id, position, logged_as, exercise_id, notes,
    superset, bodyweight_included, weight_is_total, uuid)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s)
"""
INSERT_SET = f"""
    INSERT INTO {Set._meta.db_table}
    (id, entry_id, position, kind, weight, unit, reps, seconds, metres, rpe, notes, done_at, review)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s)
"""


def review_for(done: WholeSet, lift: Lift | None) -> str:
    return review_of(done, lift) if done.review is None else done.review


def store(batch: ImportBatch, parsed: list[WholeWorkout], lifts: Lifts) -> list[UUID]:
    """Stores new workouts, and returns the uuid of each."""
    some = (parsed[n : n + WORKOUTS_AT_ONCE] for n in range(0, len(parsed), WORKOUTS_AT_ONCE))
    return [workout.uuid for each in some for workout in _store_some(batch, each, lifts)]


def store_sets(entry: Entry, parsed: WholeEntry, lifts: Lifts, position: int) -> list[str]:
    """Adds sets to a stored entry, and returns their ids."""
    rows = list(_set_rows([(entry.pk, parsed)], lifts, entry.workout.athlete, position))
    with connection.cursor() as cursor:
        cursor.executemany(INSERT_SET, rows)
    return [str(UUID(str(row[0]))) for row in rows]


def _store_some(batch: ImportBatch, parsed: list[WholeWorkout], lifts: Lifts) -> list[Workout]:
    workouts = Workout.objects.bulk_create([_workout(batch, p) for p in parsed])
    entry_rows = [
        _entry_row(workout, position, entry, lifts.get(entry.exercise))
        for workout, source in zip(workouts, parsed, strict=True)
        for position, entry in enumerate(source.entries)
    ]
    with connection.cursor() as cursor:
        cursor.executemany(INSERT_ENTRY, entry_rows)
        ids = Entry.objects.filter(workout__in=workouts).order_by("id").values_list("id", flat=True)
        entries = zip(ids, (entry for source in parsed for entry in source.entries), strict=True)
        cursor.executemany(INSERT_SET, list(_set_rows(entries, lifts, batch.athlete)))
    return workouts


def _workout(batch: ImportBatch, parsed: WholeWorkout) -> Workout:
    return Workout(
        athlete_id=batch.athlete_id,
        batch_id=batch.pk,
        title=parsed.title[:NAME_LENGTH],
        notes=parsed.notes,
        started_at=parsed.started_at(batch.athlete),
        ended_at=parsed.ended_at(batch.athlete),
        date=parsed.local_date(batch.athlete),
        time_known=parsed.is_timed,
    )


def _entry_row(workout: Workout, position: int, parsed: WholeEntry, lift: Lift | None) -> Values:
    return (
        workout.pk,
        position if parsed.position is None else parsed.position,
        parsed.name[:NAME_LENGTH],
        lift.id if lift else None,
        parsed.notes,
        parsed.superset,
        parsed.bodyweight_included,
        parsed.weight_is_total,
        uuid4().hex,
    )


def _set_rows(
    entries: Iterable[tuple[int, WholeEntry]],
    lifts: Lifts,
    athlete: Athlete,
    first_position: int = 0,
) -> Iterator[Values]:
    # Consecutive ids fall on one page of the index, where random ones would touch them all.
    ids = count(uuid4().int)
    for entry_id, parsed in entries:
        lift = lifts.get(parsed.exercise)
        for position, done in enumerate(parsed.sets, first_position):
            yield (
                f"{next(ids):032x}",
                entry_id,
                position,
                done.kind,
                _rounded(done.weight, 3),
                done.unit,
                done.reps,
                done.seconds,
                _rounded(done.metres, 2),
                _rounded(done.rpe, 1),
                done.notes,
                _timestamp(done.done_at, athlete) if done.done_at else None,
                review_for(done, lift),
            )


def _timestamp(moment: datetime, athlete: Athlete) -> str | None:
    return connection.ops.adapt_datetimefield_value(in_utc(moment, athlete))


@lru_cache(maxsize=1024)
def _rounded(number: Decimal | None, places: int) -> str | None:
    return None if number is None else f"{number:.{places}f}"
