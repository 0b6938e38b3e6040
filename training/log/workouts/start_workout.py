"""Starting a workout: empty, from an outline, or as a repeat of an earlier one."""

from django.db import transaction
from django.db.models import Count
from django.utils import timezone

from training.athletes.models import Athlete
from training.library.lift import Lift
from training.log.lock import lock_log
from training.log.lookups import workout_in_progress
from training.log.models import Entry, Workout
from training.log.order import next_position
from training.log.outline import MAX_SETS, Outline, Slot
from training.log.workouts.entries import add_entries
from training.log.workouts.finish_workout import finish


@transaction.atomic
def start_or_resume(athlete: Athlete) -> Workout:
    lock_log(athlete)
    if workout := workout_in_progress(athlete):
        return workout
    for abandoned in athlete.workouts.filter(is_open=True):
        finish(abandoned)
    now = timezone.now()
    return athlete.workouts.create(started_at=now, date=athlete.date_of(now), is_open=True)


@transaction.atomic
def entry_in_progress(athlete: Athlete, lift: Lift) -> Entry:
    """That exercise in the workout in progress; either is started if need be."""
    workout = start_or_resume(athlete)
    entry = workout.entries.filter(exercise_id=lift.id).last()
    return entry or add_entries(workout, [Slot(lift, 0)])[0]


@transaction.atomic
def start_outline(athlete: Athlete, outline: Outline) -> Workout:
    """A workout already in progress gains the exercises that it lacks."""
    workout = _resume_as(athlete, outline.name, outline.routine_id)
    present = set(workout.entries.values_list("exercise_id", flat=True))
    add_entries(workout, [slot for slot in outline.slots if slot.lift.id not in present])
    return workout


@transaction.atomic
def repeat(earlier: Workout) -> Workout:
    workout = _resume_as(earlier.athlete, earlier.title, earlier.routine_id)
    present = set(workout.entries.values_list("exercise_id", "logged_as"))
    done = earlier.entries.annotate(count=Count("sets")).filter(count__gt=0).order_by("position")
    for position, entry in enumerate(done, next_position(workout.entries)):
        if (entry.exercise_id, entry.logged_as) not in present:
            entry.pk, entry.workout, entry.position, entry.notes = None, workout, position, ""
            entry.planned_sets = min(entry.count, MAX_SETS)
            entry.save(force_insert=True)
    return workout


def _resume_as(athlete: Athlete, title: str, routine_id: int | None) -> Workout:
    workout = start_or_resume(athlete)
    workout.title, workout.routine_id = workout.title or title, workout.routine_id or routine_id
    workout.save(update_fields=["title", "routine"])
    return workout
