"""A row's weight means what its entry says, also where an exercise comes twice in a workout."""

from datetime import timedelta

import pytest
from django.utils import timezone

from recommendations.state import read_situation
from recommendations.workout.coached import coach_workout
from recommendations.workout.stored import coach_stored
from tests.support.factories import EntryFactory, SetFactory, WorkoutFactory
from training.log.workouts.outlines import outline_repeating, store_entries


def done_twice(athlete, slug, convention, weights, flags):
    """Two entries of the same load. `weights` has it without the convention, and with it."""
    workout = WorkoutFactory(athlete=athlete, started_at=timezone.now() - timedelta(4))
    for flag in flags:
        entry = EntryFactory(workout=workout, slug=slug, **{convention: flag})
        SetFactory.create_batch(3, entry=entry, weight=weights[flag], reps=8)
    return outline_repeating(workout)


def started(athlete, outline):
    workout = WorkoutFactory(athlete=athlete, started_at=timezone.now())
    return workout, store_entries(workout, outline.slots)


def tops(coached):
    return [each.advice.top.weight for each in coached.slots]


@pytest.mark.parametrize("flags", [(True, False), (False, True)])
@pytest.mark.parametrize(
    ("slug", "convention", "weights"),
    [
        ("dumbbell-bench-press", "weight_is_total", (20, 40)),
        ("dip", "bodyweight_included", (10, 85)),
    ],
)
def test_start_stores_what_the_plan_meant(athlete, slug, convention, weights, flags):
    outline = done_twice(athlete, slug, convention, weights, flags)
    planned = tops(coach_workout(read_situation(athlete), outline))
    workout, entries = started(athlete, outline)
    assert tops(coach_stored(workout, entries)) == planned
    meant = [weights[getattr(entry, convention)] for entry in entries]
    assert planned == pytest.approx(meant, rel=0.25)


def test_one_entry_can_count_both_dumbbells_while_the_other_counts_one(athlete):
    outline = done_twice(athlete, "dumbbell-bench-press", "weight_is_total", (20, 40), [False] * 2)
    workout, entries = started(athlete, outline)
    entries[0].weight_is_total = True
    entries[0].save()
    assert tops(coach_stored(workout, entries)) == pytest.approx([40, 20], rel=0.15)
