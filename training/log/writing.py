"""Storing a set."""

from datetime import datetime, timedelta

from django.http import Http404
from django.utils import timezone

from training.athletes.models import Athlete
from training.library.catalogue import catalogue_for
from training.log.arranging import next_position
from training.log.flags import review_of
from training.log.forms import SetForm
from training.log.models import Entry, Set, Workout


def lock_log(athlete: Athlete) -> None:
    """Makes an athlete's writes take turns on PostgreSQL, as SQLite's always do."""
    Athlete.objects.select_for_update(no_key=True).values("pk").get(pk=athlete.pk)


def save_set(athlete: Athlete, entry: Entry, form: SetForm) -> Set | None:
    """Stores a new set or changes a stored one; None if it was deleted since it was first sent.

    Repeating the call changes nothing more. The caller holds a lock on the entry or the log.
    """
    pk, position = form.cleaned_data["id"], form.cleaned_data["position"]
    done = Set.objects.filter(pk=pk).first()
    is_new = done is None
    if done is None:
        if athlete.deletions.filter(set_id=pk).exists():
            return None
        position = next_position(entry.sets) if position is None else position
        done_at = _note_time(entry.workout, form.cleaned_data["waited_ms"])
        done = Set(pk=pk, entry=entry, position=position, done_at=done_at)
    elif done.entry_id != entry.pk:
        raise Http404
    figures = (done.weight, done.unit, done.reps, done.seconds)
    for name, value in form.values.items():
        setattr(done, name, value)
    if figures != (done.weight, done.unit, done.reps, done.seconds):
        done.review = review_of(done, catalogue_for(athlete).by_id.get(entry.exercise_id or 0))
    done.save(force_insert=is_new)
    return done


def _note_time(workout: Workout, waited_ms: int | None) -> datetime | None:
    """When a set was done, if it was logged live. The workout lasts at least until then."""
    if waited_ms is None and not workout.in_progress:
        return None
    done_at = max(timezone.now() - timedelta(milliseconds=waited_ms or 0), workout.started_at)
    if not workout.ended_at or done_at > workout.ended_at:
        workout.ended_at = done_at
        workout.save(update_fields=["ended_at"])
    return done_at
