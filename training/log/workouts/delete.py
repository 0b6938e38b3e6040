"""Deleting a workout, an exercise or a set. What goes is kept for a week, for undo.py."""

from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.core import serializers
from django.core.serializers.json import DjangoJSONEncoder
from django.utils import timezone

from training.athletes.models import Athlete
from training.athletes.revision import sparing_history
from training.log.lock import writing_log
from training.log.models import Deletion, Entry, Set, Tombstone, Workout
from training.log.order import arrange
from training.log.programmes.store import session_changed
from training.log.workouts.find import stored_entry, stored_set
from training.log.workouts.outlines import shown_entries

KEPT_FOR = timedelta(days=7)

Row = Workout | Entry | Set


class ExactEncoder(DjangoJSONEncoder):
    """Django's own cuts times to milliseconds, and an import knows a workout by its exact start."""

    def default(self, o: Any) -> Any:
        return o.isoformat() if isinstance(o, datetime) else super().default(o)


def delete_workout(athlete: Athlete, uuid: UUID) -> Deletion | None:
    with writing_log(athlete):
        workout = athlete.workouts.filter(uuid=uuid).first()
        sets = Set.objects.filter(entry__workout=workout)
        return _delete(athlete, uuid, [workout, *workout.entries.all(), *sets] if workout else [])


def remove_exercise(athlete: Athlete, uuid: UUID) -> Deletion | None:
    with writing_log(athlete):
        entry = stored_entry(athlete, uuid)
        deletion = _delete(athlete, uuid, [entry, *entry.sets.all()] if entry else [])
        if entry:
            arrange(shown_entries(entry.workout))
        return deletion


def delete_set(athlete: Athlete, uuid: UUID) -> Deletion | None:
    with writing_log(athlete):
        done = stored_set(athlete, uuid)
        with sparing_history(bool(done and done.entry.workout.is_open)):
            return _delete(athlete, uuid, [done] if done else [])


def id_of(row: Row) -> UUID:
    return row.id if isinstance(row, Set) else row.uuid


def workout_of(row: Row) -> Workout:
    entry = row.entry if isinstance(row, Set) else row
    return entry.workout if isinstance(entry, Entry) else entry


def _delete(athlete: Athlete, uuid: UUID, rows: list[Row]) -> Deletion | None:
    """The first row owns the rest. There are none if it is gone, or has yet to arrive."""
    buried = (Tombstone(athlete=athlete, uuid=each) for each in {uuid, *map(id_of, rows)})
    Tombstone.objects.bulk_create(buried, ignore_conflicts=True)
    if not rows:
        return athlete.deletions.filter(target=uuid).last()
    athlete.deletions.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
    kept = serializers.serialize("json", rows, cls=ExactEncoder)
    deletion = athlete.deletions.create(label=str(rows[0]), rows=kept, target=uuid)
    workout = workout_of(rows[0])
    rows[0].delete()
    session_changed(workout)
    return deletion
