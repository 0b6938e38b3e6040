from functools import cache
from typing import Any

from django.http import HttpRequest

from training.log.models import Workout


def open_workout(request: HttpRequest) -> dict[str, Any]:
    """Offers templates the workout in progress; only one that asks pays for the query."""

    @cache
    def find() -> Workout | None:
        if not request.user.is_authenticated:
            return None
        return request.user.workouts.filter(is_open=True).first()

    return {"open_workout": find}
