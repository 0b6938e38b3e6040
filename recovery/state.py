"""Reads what the algorithms need to know about one athlete at one moment."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

from django.utils import timezone

from recovery.algorithm import WINDOW, Recovery, calculate_recovery
from recovery.personal import Profile
from recovery.read_profile import MODELS, read_profile
from training.athletes.models import Athlete
from training.library.catalogue import Catalogue, catalogue_for
from training.log.history.stretch import Stretch, read_stretch
from training.log.values import LOOKBACK, LoggedWorkout


@dataclass(frozen=True)
class TrainingState:
    catalogue: Catalogue
    stretch: Stretch
    profile: Profile
    recovery: Recovery

    @property
    def workouts(self) -> tuple[LoggedWorkout, ...]:
        return self.stretch.workouts


def read_state(athlete: Athlete, at: datetime | None = None, model: str = "") -> TrainingState:
    at = (at or timezone.now()).astimezone(UTC)
    catalogue = catalogue_for(athlete)
    stretch = read_stretch(athlete, catalogue, at - LOOKBACK, at)
    profile = read_profile(athlete, at - WINDOW, at)
    if model:
        profile = replace(profile, model=MODELS[model])
    recovery = calculate_recovery(stretch.workouts, at, profile)
    return TrainingState(catalogue, stretch, profile, recovery)
