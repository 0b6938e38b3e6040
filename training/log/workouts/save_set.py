"""Storing a set."""

from datetime import datetime, timedelta

from django.db import transaction
from django.http import Http404
from django.utils import timezone

from training.athletes.models import Athlete
from training.library.catalogue import catalogue_for
from training.log.models import Entry, Set, Workout
from training.log.order import next_position
from training.log.review.doubtful_sets import review_of
from training.log.workouts.forms import SetForm


def save_set(athlete: Athlete, entry: Entry, form: SetForm) -> Set | None:
    """Stores a new set or changes a stored one; None if it was deleted since it was first sent.

    Repeating the call changes nothing more, even at the same moment.
    """
    pk, position = form.cleaned_data["id"], form.cleaned_data["position"]
    done = Set.objects.filter(pk=pk).first()
    is_new = done is None
    if done is None:
        if athlete.deletions.filter(set_id=pk).exists():
            return None
        position = next_position(entry.sets) if position is None else position
        done_at = _time_done(entry.workout, form.cleaned_data["waited_ms"])
        done = Set(pk=pk, entry=entry, position=position, done_at=done_at)
    elif done.entry_id != entry.pk:
        raise Http404
    figures = (done.weight, done.unit, done.reps, done.seconds)
    for name, value in form.values.items():
        setattr(done, name, value)
    if figures != (done.weight, done.unit, done.reps, done.seconds):
        done.review = review_of(done, catalogue_for(athlete).by_id.get(entry.exercise_id or 0))
    if is_new:
        _insert(done)
    else:
        done.save(update_fields=[*form.values, "review"])
    return done


@transaction.atomic
def _insert(done: Set) -> None:
    """Holds only the writes, because SQLite lets one writer in at a time."""
    Set.objects.bulk_create([done], ignore_conflicts=True)  # a double tap may have got here first
    if done.done_at:
        workout = Workout.objects.filter(pk=done.entry.workout_id)
        workout.exclude(ended_at__gte=done.done_at).update(ended_at=done.done_at)


def _time_done(workout: Workout, waited_ms: int | None) -> datetime | None:
    """When a set was done, if it was logged live."""
    if waited_ms is None and not workout.in_progress:
        return None
    return max(timezone.now() - timedelta(milliseconds=waited_ms or 0), workout.started_at)
