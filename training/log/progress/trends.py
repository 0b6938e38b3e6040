"""What has changed for one exercise over the last half year. Pure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from training.library.lift import Lift
from training.log.progress.measures import Rank, Score, basis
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
        first = record_of([day for day in self.days if day.attempt.date < until]).score.value
        if self.days[-1].attempt.date < until or not first:
            return None
        change = round(100 * (self.now.value / first - 1))
        return -change if self.now.measure.less_is_better else change

    def weeks_stalled(self, today: date) -> int:
        """0 unless it is still being done, and has gone many sessions without a new best."""
        best = record_of(self.days).attempt.date
        since = [day for day in self.days if day.attempt.date > best]
        is_stalled = len(since) >= STALLED_SESSIONS and today - best >= STALLED_AFTER
        return (
            (today - best).days // 7
            if is_stalled and today - since[-1].attempt.date < LATELY
            else 0
        )

    @property
    def sparkline(self) -> str:
        """The points of an SVG polyline. Up is better."""
        first, last = self.days[0].attempt.date, self.days[-1].attempt.date
        heights = [day.score.rank[0] for day in self.days]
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
    return Trend(lift, bests[usual_measure(bests)], record)
