"""Keeps what was read of the log before some moment, while the sets of a workout come in."""

from collections.abc import Callable
from datetime import datetime
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from training.athletes.models import Athlete
from training.athletes.revision import DATA, HISTORY, kept_by
from training.log.lookups import open_workout

P = ParamSpec("P")
T = TypeVar("T")
PastReader = Callable[Concatenate[Athlete, datetime, P], T]


def kept_history(read: PastReader[P, T]) -> PastReader[P, T]:
    """As `kept_by`, for a function that reads only the workouts that started before its moment."""
    without_open, with_open = kept_by(HISTORY)(read), kept_by(DATA)(read)

    @wraps(read)
    def kept(athlete: Athlete, before: datetime, /, *args: P.args, **kwargs: P.kwargs) -> T:
        current = open_workout(athlete)
        chosen = with_open if current and current.started_at < before else without_open
        return chosen(athlete, before, *args, **kwargs)

    return kept
