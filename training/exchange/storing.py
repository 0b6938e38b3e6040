"""Turns parsed workouts into the log's rows."""

from collections.abc import Mapping
from datetime import UTC

from training.athletes.models import Athlete
from training.exchange.values import ParsedEntry, ParsedSet, ParsedWorkout
from training.library.lift import Lift
from training.library.models import NAME_LENGTH
from training.log.models import Entry, ImportBatch, Set, Workout

BATCH_SIZE = 2000  # rows in one statement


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
    Set.objects.bulk_create(
        (_set(entry, *numbered) for entry, sets in entries for numbered in enumerate(sets)),
        BATCH_SIZE,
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


def _set(entry: Entry, position: int, parsed: ParsedSet) -> Set:
    return Set(
        entry_id=entry.pk,
        position=position,
        kind=parsed.kind,
        weight=parsed.weight,
        unit=parsed.unit,
        reps=parsed.reps,
        seconds=parsed.seconds,
        metres=parsed.metres,
        rpe=parsed.rpe,
        notes=parsed.notes,
    )
