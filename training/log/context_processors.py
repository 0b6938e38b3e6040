from functools import cache
from typing import Any

from django.http import HttpRequest

from training.log.lookups import workout_in_progress
from training.log.models import Workout


def open_workout(request: HttpRequest) -> dict[str, Any]:
    """Offers templates the workout in progress; only one that asks pays for the query."""

    @cache
    def find() -> Workout | None:
        return workout_in_progress(request.user) if request.user.is_authenticated else None

    return {"open_workout": find}
