"""Reads a stored workout as an outline with the sets done so far, and coaches it."""

from collections.abc import Sequence

from django.db.models import prefetch_related_objects

from recommendations.situation import Situation
from recommendations.state import read_situation
from recommendations.workout.coached import CoachedWorkout, coach_workout
from training.log.models import Entry, Review, Workout
from training.log.workouts.outlines import outline_of


def coach_stored(
    workout: Workout, entries: Sequence[Entry], situation: Situation | None = None
) -> CoachedWorkout:
    """It has one slot for each of the `entries`. The `situation` is read if it is not given."""
    prefetch_related_objects(entries, "sets")
    outline = outline_of(workout, entries)
    done, totals = {}, {}
    for slot, entry in zip(outline.slots, entries, strict=True):
        done[slot.key] = [each.logged for each in entry.sets.all() if each.review != Review.FLAGGED]
        totals[slot.key] = entry.weight_is_total
    situation = situation or read_situation(workout.athlete, workout=workout)
    return coach_workout(situation, outline, done, totals)
