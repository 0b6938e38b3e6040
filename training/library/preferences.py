from collections.abc import Iterable

from training.athletes.models import Athlete
from training.library.lift import Lift


def preferences_of(athlete: Athlete) -> tuple[frozenset[str], frozenset[str]]:
    """The slugs of the athlete's favourite exercises, and of their hidden ones."""
    settings = athlete.exercise_settings.exclude(preference="")
    rows = settings.values_list("exercise__slug", "preference")
    favourites = frozenset(slug for slug, preference in rows if preference == "favourite")
    return favourites, frozenset(slug for slug, _ in rows) - favourites


def units_of(athlete: Athlete, lifts: Iterable[Lift]) -> dict[Lift, str]:
    chosen = dict(athlete.exercise_settings.exclude(unit="").values_list("exercise_id", "unit"))
    return {lift: chosen.get(lift.id, athlete.unit) for lift in lifts}
