from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet

from training.athletes.models import Athlete
from training.athletes.queries import rows_of
from training.library.lift import Lift
from training.library.models import ExerciseSetting


def _preferences(athlete_id: int) -> QuerySet[ExerciseSetting, Any]:
    settings = ExerciseSetting.objects.filter(athlete_id=athlete_id).exclude(preference="")
    return settings.values_list("exercise__slug", "preference")


def preferences_of(athlete: Athlete) -> tuple[frozenset[str], frozenset[str]]:
    """The slugs of the athlete's favourite exercises, and of their hidden ones."""
    rows = rows_of(_preferences, athlete.pk)
    favourites = frozenset(slug for slug, preference in rows if preference == "favourite")
    return favourites, frozenset(slug for slug, _ in rows) - favourites


def units_of(athlete: Athlete, lifts: Iterable[Lift]) -> dict[Lift, str]:
    chosen = dict(athlete.exercise_settings.exclude(unit="").values_list("exercise_id", "unit"))
    return {lift: chosen.get(lift.id, athlete.unit) for lift in lifts}
