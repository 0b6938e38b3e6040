"""The best sets of one exercise. Pure; attempts always come oldest first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple
from uuid import UUID

from training.log.progress.measures import MEASURES, Measure, Score


class Attempt(NamedTuple):
    set_id: UUID
    workout_id: int
    date: date
    scores: tuple[Score, ...]


@dataclass(frozen=True)
class Best:
    attempt: Attempt
    score: Score


def records_broken(attempts: Iterable[Attempt]) -> dict[UUID, list[Measure]]:
    """By set, the measures in which it beat every set before it.

    The first workout with a measure only sets the bar.
    """
    best: dict[Measure, Score] = {}
    first_workout: dict[Measure, int] = {}
    broken: dict[UUID, list[Measure]] = {}
    for attempt in attempts:
        for score in attempt.scores:
            measure = score.measure
            if measure not in best or score.rank > best[measure].rank:
                best[measure] = score
                if first_workout.setdefault(measure, attempt.workout_id) != attempt.workout_id:
                    broken.setdefault(attempt.set_id, []).append(measure)
    return broken


def daily_bests(attempts: Iterable[Attempt]) -> dict[Measure, list[Best]]:
    """For each measure that any set has, the best set of each day."""
    bests: dict[Measure, dict[date, Best]] = {measure: {} for measure in MEASURES}
    for attempt in attempts:
        for score in attempt.scores:
            days = bests[score.measure]
            if attempt.date not in days or score.rank > days[attempt.date].score.rank:
                days[attempt.date] = Best(attempt, score)
    return {measure: [days[d] for d in sorted(days)] for measure, days in bests.items() if days}


def record_of(bests: Sequence[Best]) -> Best:
    """Of equal sets, the first holds the record."""
    return max(bests, key=lambda best: best.score.rank)


def usual_measure(bests: dict[Measure, list[Best]]) -> Measure:
    """The most telling measure among those that cover much of the history."""
    most = max(map(len, bests.values()))
    return next(measure for measure, days in bests.items() if len(days) * 3 >= most)
