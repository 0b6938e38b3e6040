"""Which sets of one workout are records.

The figures to beat take an exercise's whole history to find. They do not change during a workout,
so the page gets them once and sends them back after each set.
"""

from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from typing import Any
from uuid import UUID

from django.core import signing
from django.db.models import Q

from training.athletes.models import Athlete
from training.library.catalogue import catalogue_for
from training.library.lift import Lift
from training.log.models import Workout
from training.log.progress.attempts import ranks_before, read_attempts
from training.log.progress.records import records_broken


def record_marks(workout: Workout, signed_to_beat: str) -> dict[str, Any]:
    athlete, salt = workout.athlete, f"records {workout.uuid} {workout.started_at}"
    to_beat = {}  # by the exercise's slug, then by the measure's
    with suppress(signing.BadSignature):
        to_beat = signing.loads(signed_to_beat, salt=salt)
    known = catalogue_for(athlete).by_id
    lifts = {known[pk] for pk in workout.entries.values_list("exercise", flat=True) if pk in known}
    if new := [lift for lift in lifts if lift.slug not in to_beat]:
        ranks_by_id = ranks_before(athlete, new, workout.started_at)
        to_beat |= {lift.slug: ranks_by_id[lift.id] for lift in new}
    marks = {}
    for pk, attempts in read_attempts(athlete, lifts, Q(entry__workout=workout)).items():
        ranks = {slug: tuple(rank) for slug, rank in to_beat[known[pk].slug].items()}
        for set_id, measures in records_broken(attempts, ranks).items():
            marks[str(set_id)] = ", ".join(measure.name for measure in measures)
    return {"marks": marks, "to_beat": signing.dumps(to_beat, salt=salt, compress=True)}


def record_sets(
    athlete: Athlete, lifts: Collection[Lift], since: datetime, until: datetime
) -> set[UUID]:
    """Those in the workouts that started in that stretch."""
    to_beat = ranks_before(athlete, lifts, since)
    within = read_attempts(athlete, lifts, Q(entry__workout__started_at__range=(since, until)))
    return {pk for id_, attempts in within.items() for pk in records_broken(attempts, to_beat[id_])}
