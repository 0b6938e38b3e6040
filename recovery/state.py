"""Reads what the algorithms need to know about one athlete at one moment."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from django.utils import timezone

from recovery.algorithm import Recovery, calculate_recovery
from training.athletes.models import Athlete
from training.library.catalogue import Catalogue, catalogue_for
from training.log.reading import read_log
from training.log.values import LoggedWorkout

LOOKBACK = timedelta(weeks=14)  # all that any algorithm looks at, however long the history


@dataclass(frozen=True)
class TrainingState:
    catalogue: Catalogue
    workouts: tuple[LoggedWorkout, ...]
    recovery: Recovery


def read_state(athlete: Athlete, at: datetime | None = None) -> TrainingState:
    at = (at or timezone.now()).astimezone(UTC)
    catalogue = catalogue_for(athlete)
    workouts = read_log(athlete, catalogue, at - LOOKBACK, at)
    return TrainingState(catalogue, workouts, calculate_recovery(workouts, at))
