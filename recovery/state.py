"""Reads what the algorithms need to know about one athlete at one moment."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property

from django.utils import timezone

from recovery.algorithm import WINDOW, Recovery, calculate_recovery
from recovery.personal import Profile
from recovery.read_profile import MODELS, read_profile
from training.athletes.models import Athlete
from training.library.catalogue import Catalogue, catalogue_for
from training.log.history.stretch import Stretch, read_latest
from training.log.values import LOOKBACK, LoggedWorkout


@dataclass(frozen=True)
class TrainingState:
    catalogue: Catalogue
    stretch: Stretch
    profile: Profile
    recovery: Recovery

    @cached_property
    def workouts(self) -> tuple[LoggedWorkout, ...]:
        """Of the last 14 weeks."""
        return self.stretch.workouts[len(self.older) :]

    @cached_property
    def older(self) -> tuple[LoggedWorkout, ...]:
        """The latest ones before that, if those weeks have few."""
        since = self.recovery.at - LOOKBACK
        return tuple(each for each in self.stretch.workouts if each.started_at < since)


def read_state(athlete: Athlete, at: datetime | None = None, model: str = "") -> TrainingState:
    at = (at or timezone.now()).astimezone(UTC)
    catalogue = catalogue_for(athlete)
    stretch = read_latest(athlete, catalogue, at)
    profile = read_profile(athlete, at - WINDOW, at)
    if model:
        profile = replace(profile, model=MODELS[model])
    recovery = calculate_recovery(stretch.workouts, at, profile)
    return TrainingState(catalogue, stretch, profile, recovery)
