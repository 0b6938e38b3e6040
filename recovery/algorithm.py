"""How recovered each muscle is, and why. Pure; docs/algorithms.md has the method."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from math import floor, fsum

from training.library.lift import OTHER
from training.library.muscles import MUSCLES
from training.log.values import LoggedWorkout

WINDOW_HOURS = 168
EXHAUSTING_VOLUME_KG = 10_000
HALF_LIFE_HOURS = 48
LEG_HALF_LIFE_HOURS = 72
LEG_MUSCLES = frozenset({"quads", "hamstrings", "glutes"})

GREEN_FROM = 80  # percent recovered
YELLOW_FROM = 40
FRESH_FROM = 95


def round_half_up(value: float) -> int:
    # The nudge keeps an exact half that floats store as 0.4999… from rounding down.
    return floor(value + 0.5 + 1e-9)


def status_of(recovery_pct: int) -> str:
    if recovery_pct >= GREEN_FROM:
        return "green"
    return "yellow" if recovery_pct >= YELLOW_FROM else "red"


@dataclass(frozen=True, slots=True)
class Contribution:
    """What one exercise in one workout still costs one muscle."""

    exercise: str
    workout_id: int
    date: date
    hours_ago: float
    sets: int
    volume: float  # kg; the exercise's own, before engagement and decay
    engagement: int
    fatigue_pct: float


@dataclass(frozen=True)
class MuscleRecovery:
    muscle: str
    at: datetime
    half_life_hours: float
    contributions: tuple[Contribution, ...]  # the costliest first

    @property
    def name(self) -> str:
        return MUSCLES[self.muscle]

    @cached_property
    def recovery_pct(self) -> int:
        return self.recovery_after(0)

    @property
    def status(self) -> str:
        return status_of(self.recovery_pct)

    @property
    def top_contributors(self) -> list[Contribution]:
        return sorted(self.contributions, key=lambda cause: -cause.volume)[:2]

    def recovery_after(self, hours: float) -> int:
        """Recovery after that much more rest."""
        in_window = (c for c in self.contributions if c.hours_ago + hours <= WINDOW_HOURS)
        fatigue = fsum(c.fatigue_pct for c in in_window) * 0.5 ** (hours / self.half_life_hours)
        return round_half_up(100 - min(100, fatigue))

    def reaches(self, recovery_pct: int) -> datetime:
        """When rest brings the muscle to that percentage, to the hour."""
        hours = bisect_left(range(WINDOW_HOURS + 2), recovery_pct, key=self.recovery_after)
        return self.at + timedelta(hours=hours)

    @cached_property
    def trainable_at(self) -> datetime:
        return self.reaches(GREEN_FROM)

    @cached_property
    def fresh_at(self) -> datetime:
        return self.reaches(FRESH_FROM)


@dataclass(frozen=True)
class Recovery:
    at: datetime
    muscles: dict[str, MuscleRecovery]
    unmapped: tuple[str, ...]

    @cached_property
    def percents(self) -> dict[str, int]:
        return {slug: muscle.recovery_pct for slug, muscle in self.muscles.items()}


def calculate_recovery(workouts: Iterable[LoggedWorkout], at: datetime) -> Recovery:
    at = at.astimezone(UTC)  # within one zone, Python subtracts clock times, not elapsed time
    half_lives = {m: LEG_HALF_LIFE_HOURS if m in LEG_MUSCLES else HALF_LIFE_HOURS for m in MUSCLES}
    causes: dict[str, list[Contribution]] = {muscle: [] for muscle in MUSCLES}
    unmapped = set()
    for workout in workouts:
        hours_ago = (at - workout.started_at) / timedelta(hours=1)
        if not 0 <= hours_ago <= WINDOW_HOURS:
            continue
        for entry in workout.entries:
            if entry.lift is None:
                unmapped.add(entry.name)
                continue
            if entry.lift.category == OTHER:
                continue
            for muscle, engagement in entry.lift.engaged.items():
                at_start = entry.volume_kg * engagement / EXHAUSTING_VOLUME_KG
                causes[muscle].append(
                    Contribution(
                        exercise=entry.name,
                        workout_id=workout.id,
                        date=workout.date,
                        hours_ago=hours_ago,
                        sets=len(entry.sets),
                        volume=entry.volume_kg,
                        engagement=engagement,
                        fatigue_pct=at_start * 0.5 ** (hours_ago / half_lives[muscle]),
                    )
                )
    muscles = {
        muscle: MuscleRecovery(muscle, at, half_lives[muscle], _costliest_first(causes[muscle]))
        for muscle in MUSCLES
    }
    return Recovery(at, muscles, tuple(sorted(unmapped)))


def _costliest_first(causes: list[Contribution]) -> tuple[Contribution, ...]:
    def order(c: Contribution) -> tuple[float, float, str, float, int, int]:
        return (-c.fatigue_pct, c.hours_ago, c.exercise, c.volume, c.sets, c.workout_id)

    return tuple(sorted(causes, key=order))
