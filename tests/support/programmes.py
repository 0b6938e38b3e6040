"""Runs a programme through its command and the logger's own functions."""

import json
from decimal import Decimal
from io import StringIO
from uuid import uuid4

from django.core.management import call_command
from django.utils import timezone

from recommendations.programme.state import read_next_session
from recommendations.state import read_situation
from training.log.workouts.finish_workout import finish_workout
from training.log.workouts.sets import Figures, log_set
from training.log.workouts.start_workout import start_workout


def programme(*flags):
    call_command("programme", "--user", "ada", "--json", *flags, stdout=(output := StringIO()))
    return json.loads(output.getvalue())


def sets_of(report, slug):
    [exercise] = [each for each in report["exercises"] if each["slug"] == slug]
    return [(each["weight"], each["reps"], each["amrap"]) for each in exercise["targets"]]


def start_session(athlete):
    session = read_next_session(athlete, read_situation(athlete))
    return start_workout(athlete, uuid4(), session.outline, timezone.now())


def do_session(athlete, last_reps=(), only=None, finishes=True):
    """`last_reps` are by slug, for the plus set or else the last one. Returns the workout."""
    report, workout, last_reps = programme(), start_session(athlete), dict(last_reps)
    for entry, exercise in zip(workout.entries.all(), report["exercises"], strict=True):
        targets, slug = exercise["targets"], exercise["slug"]
        marked = next((each for each in targets if each["amrap"]), targets[-1])
        for target in targets if only is None or slug in only else ():
            reps = last_reps.get(slug, target["reps"]) if target is marked else target["reps"]
            figures = Figures(
                exercise["unit"], Decimal(target["weight"] or 0), reps, target["seconds"]
            )
            if reps != 0:
                log_set(athlete, uuid4(), entry.uuid, figures, timezone.now())
    if finishes:
        finish_workout(athlete, workout.uuid, timezone.now())
    return workout
