"""The writes that the pages share."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Max
from django.http import Http404
from django.utils import timezone

from training.athletes.models import Athlete
from training.library.catalogue import catalogue_for
from training.library.lift import Lift
from training.log.flags import review_of
from training.log.models import Entry, Set, Workout
from training.log.owned import workout_in_progress


def lock_log(athlete: Athlete) -> None:
    """Makes an athlete's writes take turns on PostgreSQL, as SQLite's always do."""
    Athlete.objects.select_for_update().values("pk").get(pk=athlete.pk)


@transaction.atomic
def start_or_resume(athlete: Athlete) -> Workout:
    lock_log(athlete)
    if workout := workout_in_progress(athlete):
        return workout
    athlete.workouts.filter(is_open=True).update(is_open=False)
    now = timezone.now()
    return athlete.workouts.create(started_at=now, date=athlete.date_of(now), is_open=True)


def finish(workout: Workout) -> None:
    if workout.in_progress:
        workout.ended_at = max(timezone.now(), workout.started_at)
    workout.is_open = False
    workout.save(update_fields=["ended_at", "is_open"])


def next_position(rows: Any) -> int:
    last: int | None = rows.aggregate(last=Max("position"))["last"]
    return 0 if last is None else last + 1


def add_entry(workout: Workout, lift: Lift) -> Entry:
    return workout.entries.create(
        exercise_id=lift.id, logged_as=lift.name, position=next_position(workout.entries)
    )


@transaction.atomic
def entry_in_progress(athlete: Athlete, lift: Lift) -> Entry:
    """That exercise in the workout in progress; either is started if need be."""
    workout = start_or_resume(athlete)
    return workout.entries.filter(exercise_id=lift.id).last() or add_entry(workout, lift)


@transaction.atomic
def save_set(athlete: Athlete, entry: Entry, pk: UUID, values: dict[str, Any]) -> Set:
    """Stores a new set or changes a stored one. Repeating the call changes nothing more."""
    lock_log(athlete)
    done = Set.objects.filter(pk=pk).first()
    if done and done.entry_id != entry.pk:
        raise Http404
    is_new = done is None
    if done is None:
        done = Set(pk=pk, entry=entry, position=next_position(entry.sets))
        if entry.workout.in_progress:
            done.done_at = timezone.now()
            _extend(entry.workout, done.done_at)
    figures = (done.weight, done.unit, done.reps, done.seconds)
    for name, value in values.items():
        setattr(done, name, value)
    if figures != (done.weight, done.unit, done.reps, done.seconds):
        done.review = review_of(done, catalogue_for(athlete).by_id.get(entry.exercise_id or 0))
    done.save(force_insert=is_new)
    return done


def _extend(workout: Workout, moment: datetime) -> None:
    if moment > (workout.ended_at or workout.started_at):
        workout.ended_at = moment
        workout.save(update_fields=["ended_at"])
