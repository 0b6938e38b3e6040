"""The records that one workout set, for its summary."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Q

from training.common.formatting import weight_in_words
from training.common.units import from_kg
from training.library.lift import Lift
from training.log.models import Workout
from training.log.progress.attempts import ranks_before, read_attempts
from training.log.progress.comparison import top_set
from training.log.progress.measures import ASSISTANCE, ONE_REP_MAX, WEIGHT, Score, describe
from training.log.progress.records import records_broken
from training.log.values import LoggedEntry


class Record(NamedTuple):
    name: str  # of the measure
    figure: str


def new_records(workout: Workout, entries: Iterable[LoggedEntry]) -> dict[Lift, list[Record]]:
    """By exercise, in the workout's order. What was lifted comes before what is estimated."""
    units = {entry.lift: top_set(entry).unit for entry in entries if entry.lift}
    to_beat = ranks_before(workout.athlete, workout.started_at, frozenset(units))
    attempts = read_attempts(workout.athlete, units, Q(entry__workout=workout))
    found = {}
    for lift, unit in units.items():
        tried = attempts.get(lift.id, [])
        broken = records_broken(tried, to_beat[lift.id])
        # A later record in a measure beats an earlier one, and takes its place.
        records = {
            score.measure: Record(score.measure.name, _figure(score, attempt.reps, unit))
            for attempt in tried
            for score in attempt.scores
            if score.measure in broken.get(attempt.set_id, ())
        }
        if records:
            found[lift] = [records[m] for m in sorted(records, key=lambda m: m is ONE_REP_MAX)]
    return found


def _figure(score: Score, reps: int, unit: str) -> str:
    """A weight has its reps, since more reps at the same weight are a record too."""
    has_reps = reps and score.measure in (WEIGHT, ASSISTANCE)
    figure = describe(score, unit)
    if score.measure is ASSISTANCE:
        figure = weight_in_words(from_kg(score.value, unit), unit, is_assisted=True)
    return f"{figure} × {reps}" if has_reps else figure
