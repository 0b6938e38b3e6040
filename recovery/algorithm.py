"""How recovered each muscle is, and why. Pure; docs/development/algorithms.md has the method."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from math import floor, fsum

from recovery.activities import HALF_LIFE_HOURS as ACTIVITY_HALF_LIFE_HOURS
from recovery.activities import Activity
from recovery.fatigue_model import WINDOW_HOURS, Decay, Model, tapering
from recovery.personal import FEELING_HALF_LIFE_HOURS, FEELING_RANGES, NEUTRAL, Feeling, Profile
from training.library.muscles import MUSCLES
from training.log.values import LoggedEntry, LoggedWorkout

HOUR = timedelta(hours=1)
WINDOW = WINDOW_HOURS * HOUR

GREEN_FROM = 80  # percent recovered
YELLOW_FROM = 40
FRESH_FROM = 95
LIMITING_ABOVE = 66  # percent fatigue


def round_half_up(value: float) -> int:
    # The nudge keeps an exact half that floats store as 0.4999… from rounding down.
    return floor(value + 0.5 + 1e-9)


def recovery_from(fatigue_pct: float) -> int:
    return round_half_up(100 - min(100, fatigue_pct))


def status_of(recovery_pct: int) -> str:
    if recovery_pct >= GREEN_FROM:
        return "green"
    return "yellow" if recovery_pct >= YELLOW_FROM else "red"


@dataclass(frozen=True, slots=True)
class Contribution:
    """What one exercise in one workout still costs one muscle."""

    exercise: str  # as it was logged
    workout_id: int
    date: date
    hours_ago: float
    sets: int
    volume: float  # kg; the exercise's own, before engagement and decay
    engagement: int
    initial_pct: float
    fatigue_pct: float
    library_name: str = ""  # what the pages call the exercise


@dataclass(frozen=True)
class Correction:
    """What a report of how a muscle feels does to its fatigue."""

    feeling: Feeling
    hours_ago: float
    added_pct: float  # at the time, where it felt worse than the log explains
    scale: float  # on the workouts before it, where it felt better

    def left_after(self, hours: float) -> float:
        return self.added_pct * tapering(self.hours_ago + hours, FEELING_HALF_LIFE_HOURS)

    @property
    def fatigue_pct(self) -> float:
        return self.left_after(0)


@dataclass(frozen=True)
class Exertion:
    """What one activity outside the gym costs one muscle."""

    activity: Activity
    hours_ago: float
    initial_pct: float

    def left_after(self, hours: float) -> float:
        return self.initial_pct * tapering(self.hours_ago + hours, ACTIVITY_HALF_LIFE_HOURS)

    @property
    def fatigue_pct(self) -> float:
        return self.left_after(0)


@dataclass(frozen=True)
class MuscleRecovery:
    muscle: str
    at: datetime
    half_life_hours: float
    decay: Decay
    contributions: tuple[Contribution, ...]  # the costliest first
    correction: Correction | None = None
    exertions: tuple[Exertion, ...] = ()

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

    def fatigue_after(self, hours: float) -> float:
        """In percent, after that much more rest; neither rounded nor held to 100."""
        fatigue = fsum(
            cause.initial_pct * self.decay(cause.hours_ago + hours, self.half_life_hours)
            for cause in self.contributions
        )
        fatigue += sum(each.left_after(hours) for each in self.exertions)
        return fatigue + (self.correction.left_after(hours) if self.correction else 0)

    def after(self, hours: float) -> "MuscleRecovery":
        """As it will be after that much more rest."""

        def older(cause: Contribution) -> Contribution:
            age = cause.hours_ago + hours
            left = cause.initial_pct * self.decay(age, self.half_life_hours)
            return replace(cause, hours_ago=age, fatigue_pct=left)

        felt = self.correction
        return replace(
            self,
            at=self.at + hours * HOUR,
            contributions=tuple(map(older, self.contributions)),
            correction=felt and replace(felt, hours_ago=felt.hours_ago + hours),
            exertions=tuple(replace(e, hours_ago=e.hours_ago + hours) for e in self.exertions),
        )

    def recovery_after(self, hours: float) -> int:
        return recovery_from(self.fatigue_after(hours))

    def reaches(self, recovery_pct: int) -> datetime:
        """When rest brings the muscle to that percentage, to the hour."""
        if self.recovery_pct >= recovery_pct:
            return self.at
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

    def fatigue_after(self, hours: float) -> dict[str, float]:
        return {slug: muscle.fatigue_after(hours) for slug, muscle in self.muscles.items()}

    def after(self, hours: float) -> "Recovery":
        muscles = {slug: muscle.after(hours) for slug, muscle in self.muscles.items()}
        return replace(self, at=self.at + hours * HOUR, muscles=muscles)


Dosed = tuple[LoggedWorkout, LoggedEntry, float]  # with the percent of fatigue caused at once


def calculate_recovery(
    workouts: Iterable[LoggedWorkout], at: datetime, profile: Profile = NEUTRAL
) -> Recovery:
    at = at.astimezone(UTC)  # within one zone, Python subtracts clock times, not elapsed time
    past = sorted((w for w in workouts if w.started_at <= at), key=lambda w: (w.start_utc, w.id))
    reports = sorted(profile.feelings, key=lambda feeling: feeling.at)
    feelings = {feeling.muscle: feeling for feeling in reports if at - WINDOW <= feeling.at <= at}
    # A report is held against the log as it stood then, so its own window is needed too.
    since = min([at, *(feeling.at for feeling in feelings.values())]) - WINDOW
    doses = _doses(past, since, profile.model)
    muscles = {m: _muscle(m, doses[m], feelings.get(m), at, profile) for m in MUSCLES}
    recent = (workout for workout in past if workout.started_at >= at - WINDOW)
    unmapped = {entry.name for workout in recent for entry in workout.entries if not entry.lift}
    return Recovery(at, muscles, tuple(sorted(unmapped)))


def _doses(past: list[LoggedWorkout], since: datetime, model: Model) -> dict[str, list[Dosed]]:
    doses: dict[str, list[Dosed]] = {muscle: [] for muscle in MUSCLES}
    starts = [workout.start_utc for workout in past]
    for workout in past[bisect_left(starts, since) :]:
        earlier = past[: bisect_left(starts, workout.start_utc)]
        for entry, dose in zip(workout.entries, model.dose(workout, earlier), strict=True):
            for muscle, percent in dose.items():
                doses[muscle].append((workout, entry, percent))
    return doses


def _muscle(
    muscle: str, doses: list[Dosed], feeling: Feeling | None, at: datetime, profile: Profile
) -> MuscleRecovery:
    half_life, decay = profile.half_life_of(muscle), profile.model.decay
    exertions = [
        Exertion(activity, (at - activity.at) / HOUR, percent)
        for activity in profile.activities
        if activity.at <= at and (percent := activity.fatigue_of(muscle))
    ]
    correction = None
    if feeling:
        correction = _correction(feeling, doses, exertions, at, decay, half_life)
        exertions = [_corrected(each, correction) for each in exertions]
    causes = []
    for workout, entry, percent in doses:
        hours_ago = (at - workout.started_at) / HOUR
        if correction and workout.was_over_by(correction.feeling.at):
            percent *= correction.scale
        if hours_ago <= WINDOW_HOURS:
            causes.append(
                Contribution(
                    exercise=entry.name,
                    workout_id=workout.id,
                    date=workout.date,
                    hours_ago=hours_ago,
                    sets=len(entry.sets),
                    volume=entry.volume_kg,
                    engagement=entry.engaged[muscle],
                    initial_pct=percent,
                    fatigue_pct=percent * decay(hours_ago, half_life),
                    library_name=entry.lift.name if entry.lift else entry.name,
                )
            )
    recent = tuple(each for each in exertions if each.hours_ago <= WINDOW_HOURS)
    return MuscleRecovery(
        muscle, at, half_life, decay, _costliest_first(causes), correction, recent
    )


def _corrected(exertion: Exertion, correction: Correction) -> Exertion:
    if exertion.activity.at > correction.feeling.at:
        return exertion
    return replace(exertion, initial_pct=exertion.initial_pct * correction.scale)


def _correction(
    feeling: Feeling,
    doses: list[Dosed],
    exertions: list[Exertion],
    at: datetime,
    decay: Decay,
    half_life: float,
) -> Correction:
    expected = fsum(
        percent * decay((feeling.at - workout.start_utc) / HOUR, half_life)
        for workout, _, percent in doses
        if workout.was_over_by(feeling.at)
    )
    hours_ago = (at - feeling.at) / HOUR
    expected += sum(e.left_after(-hours_ago) for e in exertions if e.activity.at <= feeling.at)
    least, most = FEELING_RANGES[feeling.level]
    # Scaling down, where subtracting could make fatigue rise again as the correction fades.
    scale = most / expected if expected > most else 1.0
    return Correction(feeling, hours_ago, max(0.0, least - expected), scale)


def _costliest_first(causes: list[Contribution]) -> tuple[Contribution, ...]:
    def order(c: Contribution) -> tuple[float, float, str, float, int, int]:
        return (-c.fatigue_pct, c.hours_ago, c.exercise, c.volume, c.sets, c.workout_id)

    return tuple(sorted(causes, key=order))
