"""Starting a workout, giving it exercises, and finishing it."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Count
from django.utils import timezone

from training.athletes.models import Athlete
from training.library.lift import OTHER, Lift
from training.log.arranging import next_position
from training.log.models import Entry, SetKind, Workout
from training.log.outline import MAX_SETS, Outline, Slot
from training.log.owned import workout_in_progress
from training.log.previous import previous_entries
from training.log.writing import lock_log

USUAL_SETS = 3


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
def finish(workout: Workout) -> None:
    if workout.in_progress:
        workout.ended_at = max(timezone.now(), workout.started_at)
    workout.is_open = False
    workout.save(update_fields=["ended_at", "is_open"])
    # Entries without sets stay, since a phone may still hold sets for them.
    workout.entries.update(planned_sets=0)


def add_entries(workout: Workout, slots: Sequence[Slot]) -> list[Entry]:
    """A slot of 0 sets gets as many as last time. Last time's warm-ups come on top."""
    last_times = previous_entries(workout.athlete, (s.lift.id for s in slots), workout.started_at)
    entries = []
    for position, slot in enumerate(slots, next_position(workout.entries)):
        lift = slot.lift
        entry = Entry(workout=workout, position=position, exercise_id=lift.id, logged_as=lift.name)
        entry.rep_min, entry.rep_max, entry.superset = slot.rep_min, slot.rep_max, slot.superset
        entry.planned_sets = slot.sets or (1 if lift.category == OTHER else USUAL_SETS)
        if earlier := last_times.get(lift.id):
            last = earlier.pop(0)
            kinds = [done.kind for done in last.sets.all()]
            warmups = kinds.count(SetKind.WARMUP)
            entry.planned_sets = min(slot.sets + warmups if slot.sets else len(kinds), MAX_SETS)
            # Its numbers will fill the rows, so they have to be read the same way.
            entry.bodyweight_included = last.bodyweight_included
            entry.weight_is_total = last.weight_is_total
        entries.append(entry)
    return Entry.objects.bulk_create(entries)


@transaction.atomic
def entry_in_progress(athlete: Athlete, lift: Lift) -> Entry:
    """That exercise in the workout in progress; either is started if need be."""
    workout = start_or_resume(athlete)
    entry = workout.entries.filter(exercise_id=lift.id).last()
    return entry or add_entries(workout, [Slot(lift, 0)])[0]


@transaction.atomic
def replace_entry(entry: Entry, lift: Lift) -> Entry:
    """The sets still to do go to a new entry. The old one keeps its own, even any still unsent."""
    if not entry.planned_sets and (
        swapped := entry.workout.entries.filter(exercise_id=lift.id).last()
    ):
        return swapped  # a second tap
    done = entry.sets.count()
    slot = Slot(
        lift, max(0, entry.planned_sets - done), entry.rep_min, entry.rep_max, entry.superset
    )
    [new] = add_entries(entry.workout, [slot])
    new.position, new.planned_sets = entry.position, slot.sets or new.planned_sets
    new.save(update_fields=["position", "planned_sets"])
    entry.planned_sets = 0
    entry.save(update_fields=["planned_sets"])
    return new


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
