"""Turns parsed workouts into the log's rows."""

from collections.abc import Iterable, Mapping
from datetime import UTC
from decimal import Decimal
from uuid import uuid4

from django.db import connection

from training.athletes.models import Athlete
from training.exchange.values import ParsedEntry, ParsedSet, ParsedWorkout
from training.library.lift import Lift
from training.library.models import NAME_LENGTH
from training.log.models import Entry, ImportBatch, Set, Workout

BATCH_SIZE = 2000  # rows in one statement
INSERT_SET = f"""
    INSERT INTO {Set._meta.db_table}
    (id, entry_id, position, kind, weight, unit, reps, seconds, metres, rpe, notes, review)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, '')
"""


def lock_log(athlete: Athlete) -> None:
    """Until the transaction ends, the athlete's other imports wait."""
    Athlete.objects.select_for_update().get(pk=athlete.pk)


def store(batch: ImportBatch, parsed: list[ParsedWorkout], lifts: Mapping[str, Lift]) -> None:
    workouts = Workout.objects.bulk_create([_workout(batch, p) for p in parsed], BATCH_SIZE)
    entries = [
        (_entry(workout, position, entry, lifts.get(entry.name)), entry.sets)
        for workout, source in zip(workouts, parsed, strict=True)
        for position, entry in enumerate(source.entries)
    ]
    Entry.objects.bulk_create([entry for entry, _ in entries], BATCH_SIZE)
    _insert_sets(
        (entry.pk, position, done) for entry, sets in entries for position, done in enumerate(sets)
    )


def _workout(batch: ImportBatch, parsed: ParsedWorkout) -> Workout:
    athlete = batch.athlete
    started_at = parsed.start.replace(tzinfo=parsed.start.tzinfo or athlete.zone).astimezone(UTC)
    return Workout(
        athlete=athlete,
        batch=batch,
        title=parsed.title[:NAME_LENGTH],
        notes=parsed.notes,
        started_at=started_at,
        ended_at=started_at + parsed.duration if parsed.duration else None,
        date=athlete.date_of(started_at),
    )


def _entry(workout: Workout, position: int, parsed: ParsedEntry, lift: Lift | None) -> Entry:
    return Entry(
        workout_id=workout.pk,
        position=position,
        logged_as=parsed.name[:NAME_LENGTH],
        exercise_id=lift.id if lift else None,
        notes=parsed.notes,
        superset=parsed.superset,
        bodyweight_included=parsed.bodyweight_included,
        weight_is_total=parsed.weight_is_total,
    )


def _insert_sets(sets: Iterable[tuple[int, int, ParsedSet]]) -> None:
    """Plain SQL, because making a model of every set would double the time of a long import."""
    rows = (
        (
            uuid4().hex,
            entry_id,
            position,
            s.kind,
            _rounded(s.weight, 3),
            s.unit,
            s.reps,
            s.seconds,
            _rounded(s.metres, 2),
            _rounded(s.rpe, 1),
            s.notes,
        )
        for entry_id, position, s in sets
    )
    with connection.cursor() as cursor:
        cursor.executemany(INSERT_SET, list(rows))


def _rounded(number: Decimal | None, places: int) -> Decimal | None:
    return None if number is None else round(number, places)
