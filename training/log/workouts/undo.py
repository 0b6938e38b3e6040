"""Brings back what was deleted, into a log that may have changed since."""

from typing import Any
from uuid import UUID

from django.core import serializers
from django.db import IntegrityError, models

from training.athletes.models import Athlete
from training.library.catalogue import catalogue_for
from training.log.lock import writing_log
from training.log.models import Deletion, Entry, Set, Workout
from training.log.order import arrange, put_set_at
from training.log.programmes.store import session_changed
from training.log.review.doubtful_sets import review_again
from training.log.review.names import follow_names
from training.log.workouts.delete import Row, id_of, workout_of
from training.log.workouts.find import Gone, Refused, stored_entry, stored_set
from training.log.workouts.outlines import shown_entries
from training.log.workouts.start_workout import open_if_latest


def undo_deletion(athlete: Athlete, target: UUID, place: int | None = None) -> Row:
    """Returns what came back. A set goes to the `place` where a phone shows it, if one is given."""
    with writing_log(athlete):
        deletion = athlete.deletions.filter(target=target).last()
        if deletion is None:
            workout = athlete.workouts.filter(uuid=target).first()
            if back := workout or stored_entry(athlete, target) or stored_set(athlete, target):
                return back
            raise Gone("It can no longer be restored.")
        rows: list[Any] = [each.object for each in serializers.deserialize("json", deletion.rows)]
        follow_names(athlete, [row for row in rows if isinstance(row, Entry)])
        _restore(rows, place)
        _judge_again(athlete, rows)
        athlete.tombstones.filter(uuid__in=map(id_of, rows)).delete()
        deletion.delete()
        restored: Row = rows[0]
        session_changed(workout_of(restored))
        return restored


def offered_undo(athlete: Athlete, pk: str) -> Deletion | None:
    """The deletion that a page's `undo` parameter names."""
    return athlete.deletions.filter(pk=pk).first() if pk.isdecimal() and len(pk) < 19 else None


def _restore(rows: list[Row], place: int | None) -> None:
    first = rows[0]
    was_open = isinstance(first, Workout) and first.is_open
    for row in rows:
        _drop_dead_links(row)
        if isinstance(row, Workout):
            row.is_open = False
        try:
            row.save(force_insert=True)
        except IntegrityError:
            raise Refused(
                "It cannot be restored, because something newer has taken its place."
            ) from None
    if isinstance(first, Workout) and was_open:
        open_if_latest(first)
    if isinstance(first, Set):
        earlier = first.entry.sets.filter(position__lt=first.position)
        put_set_at(first, earlier.count() if place is None else place)
    if isinstance(first, Entry):
        if first.workout.finished_at:
            first.workout.entries.filter(pk=first.pk).update(planned_sets=0)
        entries = shown_entries(first.workout)
        # The entry that moved up into its place goes back down.
        arrange(sorted(entries, key=lambda entry: (entry.position, entry != first)))


def _judge_again(athlete: Athlete, rows: list[Row]) -> None:
    """What is plausible depends on the exercise, which may be another by now."""
    lifts = catalogue_for(athlete).by_id
    entries = Entry.objects.filter(pk__in={row.entry_id for row in rows if isinstance(row, Set)})
    for exercise_id in set(entries.values_list("exercise", flat=True)):
        review_again(entries.filter(exercise=exercise_id), lifts.get(exercise_id or 0))


def _drop_dead_links(row: Row) -> None:
    """A routine, gym or import may have been deleted since. So may what the row was part of."""
    for field in row._meta.concrete_fields:
        if isinstance(field, models.ForeignKey) and (pk := getattr(row, field.attname)):
            if field.remote_field.model._base_manager.filter(pk=pk).exists():
                continue
            if not field.null:
                raise Gone(
                    "It cannot be restored, because its workout or exercise was deleted too."
                )
            setattr(row, field.attname, None)
