"""What has changed for one exercise over the last half year. Pure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from training.common.epley import one_rep_max
from training.library.lift import Lift
from training.log.progress.measures import ASSISTANCE, WEIGHT, Rank, Score, basis
from training.log.progress.records import (
    Attempt,
    Best,
    daily_bests,
    record_of,
    records_broken,
    usual_measure,
)

PERIOD = timedelta(weeks=26)
LATELY = timedelta(weeks=4)
FALLEN_BY = 0.05
STALLED_AFTER, STALLED_SESSIONS = timedelta(weeks=6), 5
SPARK_WIDTH, SPARK_HEIGHT = 80, 24


def best_lately(days: Sequence[Best]) -> Best:
    """Of an exercise's last weeks, so that a light day is no decline."""
    since = days[-1].attempt.date - LATELY
    return record_of([day for day in days if day.attempt.date > since])


@dataclass(frozen=True)
class Trend:
    lift: Lift
    days: Sequence[Best]  # by its usual measure, oldest first
    record: Best | None  # its latest of all time, if that is in the period
    last_best: date  # of any kind, within the period
    sessions: Sequence[date]  # without those of an easy week

    @property
    def now(self) -> Score:
        return best_lately(self.days).score

    @property
    def basis(self) -> str:
        return basis(self.now.measure, self.lift)

    @property
    def change_percent(self) -> int | None:
        """On the best of its first weeks. None while those are also its last."""
        until = self.days[0].attempt.date + LATELY
        first = record_of([day for day in self.days if day.attempt.date < until]).score
        if self.days[-1].attempt.date < until or not first.value:
            return None
        return round(100 * (_height(self.now) - _height(first)) / abs(_height(first)))

    @property
    def weeks(self) -> int:
        """The span of `change_percent`, which is short of the period in a young log."""
        return round((self.days[-1].attempt.date - self.days[0].attempt.date).days / 7)

    def weeks_stalled(self, today: date, remedied: date = date.min) -> int:
        """Since its last best. 0 unless it is still done, and many sessions have brought none.

        After a remedy, the sessions and the weeks that make a stall are counted anew.
        """
        start = max(self.last_best, remedied)
        since = [day for day in self.sessions if day > start]
        is_stalled = len(since) >= STALLED_SESSIONS and today - start >= STALLED_AFTER
        return (today - self.last_best).days // 7 if is_stalled and self.is_current(today) else 0

    def is_current(self, today: date) -> bool:
        return today - self.days[-1].attempt.date < LATELY

    @property
    def has_fallen(self) -> bool:
        """Its last weeks brought no best of any kind, and are well under the best before them."""
        best, now = _height(record_of(self.days).score), _height(self.now)
        is_old = self.days[-1].attempt.date - self.last_best >= LATELY
        return is_old and best - now >= FALLEN_BY * abs(best) > 0

    @property
    def sparkline(self) -> str:
        """The points of an SVG polyline. Up is better."""
        first, last = self.days[0].attempt.date, self.days[-1].attempt.date
        heights = [_height(day.score) for day in self.days]
        low, spread = min(heights), max(heights) - min(heights)
        return " ".join(
            f"{SPARK_WIDTH * (day.attempt.date - first).days / ((last - first).days or 1):.0f},"
            f"{SPARK_HEIGHT * (1 - ((height - low) / spread if spread else 0.5)):.0f}"
            for day, height in zip(self.days, heights, strict=True)
        )


def trend_of(lift: Lift, attempts: Sequence[Attempt], to_beat: Mapping[str, Rank]) -> Trend | None:
    if not (bests := daily_bests(attempts)):
        return None
    broken, record = records_broken(attempts, to_beat), None
    for attempt in attempts:
        for score in attempt.scores:
            if score.measure in broken.get(attempt.set_id, ())[:1]:
                record = Best(attempt, score)
    in_earnest = [attempt for attempt in attempts if not attempt.is_easy]
    bests = daily_bests(in_earnest) or bests
    # A measure that the latest sessions lack, as the 1RM past 10 reps, would show a stale figure.
    dates = sorted({day.attempt.date for days in bests.values() for day in days})
    current = {m: days for m, days in bests.items() if days[-1].attempt.date in dates[-2:]}
    sessions = sorted({attempt.date for attempt in in_earnest})
    return Trend(lift, bests[usual_measure(current)], record, _last_best(attempts), sessions)


def _last_best(attempts: Sequence[Attempt]) -> date:
    """A best by any measure, or more reps at a known weight than it or any heavier one has had."""
    latest = max(record_of(days).attempt.date for days in daily_bests(attempts).values())
    most_reps: dict[float, float] = {}
    for attempt in attempts:
        for weight, reps in (s.rank for s in attempt.scores if s.measure in (WEIGHT, ASSISTANCE)):
            if reps > most_reps.get(weight, 0):
                to_beat = (most for other, most in most_reps.items() if other >= weight)
                if weight in most_reps and reps > max(to_beat):
                    latest = max(latest, attempt.date)
                most_reps[weight] = reps
    return latest


def _height(score: Score) -> float:
    """Up is better. More reps with the heaviest weight count too."""
    if score.measure is WEIGHT:
        return one_rep_max(score.value, max(1, round(score.rank[1])))
    return -score.value if score.measure.less_is_better else score.value
