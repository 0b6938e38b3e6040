"""What the athlete did the last time they did an exercise."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime

from django.db.models import Exists, OuterRef, Prefetch, Q, Subquery

from training.athletes.models import Athlete
from training.library.lift import Lift
from training.library.models import Exercise
from training.log.history.stretch import logged_set
from training.log.models import Entry, Review, Set
from training.log.values import LastTime, LoggedEntry


def previous_entries(
    athlete: Athlete, exercise_ids: Iterable[int], before: datetime
) -> dict[int, list[Entry]]:
    """By exercise, its entries in the last workout that had sets of it, with those sets."""
    counted = Set.objects.exclude(review=Review.FLAGGED)
    entries = Entry.objects.filter(Exists(counted.filter(entry=OuterRef("pk"))))
    has_it = Exists(entries.filter(workout=OuterRef("pk"), exercise=OuterRef(OuterRef("pk"))))
    latest = athlete.workouts.filter(has_it, started_at__lt=before).values("pk")[:1]
    exercises = Exercise.objects.filter(pk__in=list(exercise_ids)).order_by()
    wanted = Q(pk__in=[])
    for exercise_id, workout_id in exercises.values_list("pk", Subquery(latest)):
        if workout_id:
            wanted |= Q(exercise_id=exercise_id, workout_id=workout_id)
    found = defaultdict(list)
    with_sets = entries.filter(wanted).select_related("workout")
    for entry in with_sets.prefetch_related(Prefetch("sets", counted)):
        found[entry.exercise_id or 0].append(entry)
    return dict(found)


def last_times_of(
    athlete: Athlete, lifts: Sequence[Lift], before: datetime, bodyweight_kg: float = 0
) -> dict[str, LastTime]:
    """By slug, however long ago it was. Body weight matters only for working out fatigue."""
    found = previous_entries(athlete, (lift.id for lift in lifts), before)
    return {
        lift.slug: _last_time(found[lift.id][0], lift, bodyweight_kg)
        for lift in lifts
        if lift.id in found
    }


def _last_time(entry: Entry, lift: Lift, bodyweight_kg: float) -> LastTime:
    sets = tuple(
        logged_set(done.weight, done.unit, done.reps, done.seconds, done.kind, done.rpe)
        for done in entry.sets.all()
    )
    conventions = (entry.bodyweight_included, entry.weight_is_total)
    logged = LoggedEntry(entry.logged_as, lift, sets, bodyweight_kg, *conventions)
    return LastTime(entry.workout.date, logged)
