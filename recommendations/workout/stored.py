"""Reads a stored workout as an outline with the sets done so far, and coaches it."""

from collections.abc import Sequence

from django.db.models import prefetch_related_objects

from recommendations.state import read_situation
from recommendations.workout.coached import CoachedWorkout, coach_workout
from training.log.models import Entry, Review, Workout
from training.log.workouts.outlines import outline_of


def coach_stored(workout: Workout, entries: Sequence[Entry]) -> CoachedWorkout:
    """It has one slot for each of the `entries`."""
    prefetch_related_objects(entries, "sets")
    outline = outline_of(workout, entries)
    done = {
        slot.key: [each.logged for each in entry.sets.all() if each.review != Review.FLAGGED]
        for slot, entry in zip(outline.slots, entries, strict=True)
    }
    return coach_workout(read_situation(workout.athlete, workout=workout), outline, done)
