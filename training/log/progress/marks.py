"""Which sets of one workout are records.

The figures to beat take an exercise's whole history to find. A set does not change them, so the
page sends them back after each one. Any other write voids their signature.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import datetime
from typing import Any
from uuid import UUID

from django.core import signing
from django.db.models import Q

from training.athletes.body_weight import weigh_ins
from training.athletes.models import Athlete
from training.library.catalogue import catalogue_for
from training.library.lift import Lift
from training.log.models import Entry, Workout
from training.log.progress.attempts import attempts_of, ranks_before, read_attempts
from training.log.progress.records import Attempt, records_broken
from training.log.workouts.past_revision import past_revision


def record_marks(workout: Workout, entries: Iterable[Entry], signed_to_beat: str) -> dict[str, Any]:
    """`entries` are the workout's, with their sets prefetched."""
    athlete = workout.athlete
    salt = f"records {workout.uuid} {past_revision(athlete)}"
    to_beat = {}  # by the exercise's slug, then by the measure's
    with suppress(signing.BadSignature):
        to_beat = signing.loads(signed_to_beat, salt=salt)
    known, bodyweight_kg = catalogue_for(athlete).by_id, weigh_ins(athlete).on(workout.date)
    by_lift = defaultdict[Lift, list[Attempt]](list)
    for entry in entries:
        if lift := known.get(entry.exercise_id or 0):
            by_lift[lift] += attempts_of(entry, lift, bodyweight_kg)
    if new := [lift for lift in by_lift if lift.slug not in to_beat]:
        ranks_by_id = ranks_before(athlete, new, workout.started_at)
        to_beat |= {lift.slug: ranks_by_id[lift.id] for lift in new}
    marks = {}
    for lift, attempts in by_lift.items():
        ranks = {slug: tuple(rank) for slug, rank in to_beat[lift.slug].items()}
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
