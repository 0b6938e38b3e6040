"""Which sets of one workout are records."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Q

from training.athletes.body_weight import weigh_ins
from training.athletes.models import Athlete
from training.library.catalogue import catalogue_for
from training.library.lift import Lift
from training.log.models import Entry, Workout
from training.log.progress.attempts import attempts_of, ranks_before, read_attempts
from training.log.progress.records import Attempt, records_broken


def record_marks(workout: Workout, entries: Iterable[Entry]) -> dict[str, Any]:
    """`entries` are the workout's, with their sets prefetched."""
    athlete = workout.athlete
    known, bodyweight_kg = catalogue_for(athlete).by_id, weigh_ins(athlete).on(workout.date)
    by_lift = defaultdict[Lift, list[Attempt]](list)
    for entry in entries:
        if lift := known.get(entry.exercise_id or 0):
            by_lift[lift] += attempts_of(entry, lift, bodyweight_kg)
    to_beat, marks = ranks_before(athlete, workout.started_at, frozenset(by_lift)), {}
    for lift, attempts in by_lift.items():
        for set_id, measures in records_broken(attempts, to_beat[lift.id]).items():
            marks[str(set_id)] = ", ".join(measure.name for measure in measures)
    return {"marks": marks}


def record_sets(
    athlete: Athlete, lifts: Collection[Lift], since: datetime, until: datetime
) -> set[UUID]:
    """Those in the workouts that started in that stretch."""
    to_beat = ranks_before(athlete, since, frozenset(lifts))
    within = read_attempts(athlete, lifts, Q(entry__workout__started_at__range=(since, until)))
    return {pk for id_, attempts in within.items() for pk in records_broken(attempts, to_beat[id_])}
