"""The best sets of one exercise. Pure; attempts always come oldest first."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from types import MappingProxyType
from typing import NamedTuple
from uuid import UUID

from training.log.progress.measures import MEASURES, Measure, Rank, Score


class Attempt(NamedTuple):
    set_id: UUID
    workout_id: int
    date: date
    scores: tuple[Score, ...]
    reps: int = 0
    is_easy: bool = False  # in an easy week


@dataclass(frozen=True)
class Best:
    attempt: Attempt
    score: Score


def records_broken(
    attempts: Iterable[Attempt], to_beat: Mapping[str, Rank] = MappingProxyType({})
) -> dict[UUID, list[Measure]]:
    """By set, the measures in which it beat every set before it.

    `to_beat` stands for the workouts before these. The first one with a measure only sets the bar.
    """
    best = dict(to_beat)
    first_workout: dict[str, int | None] = dict.fromkeys(to_beat)
    broken: dict[UUID, list[Measure]] = {}
    for attempt in attempts:
        for score in attempt.scores:
            slug = score.measure.slug
            if slug not in best or score.rank > best[slug]:
                best[slug] = score.rank
                if first_workout.setdefault(slug, attempt.workout_id) != attempt.workout_id:
                    broken.setdefault(attempt.set_id, []).append(score.measure)
    return broken


def best_ranks(attempts: Iterable[Attempt]) -> dict[str, Rank]:
    """By the slug of a measure."""
    return {m.slug: record_of(bests).score.rank for m, bests in daily_bests(attempts).items()}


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
