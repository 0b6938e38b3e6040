from typing import NamedTuple

from training.athletes.models import Athlete


class Preferences(NamedTuple):
    """Exercises are named by their slugs."""

    favourites: frozenset[str]
    hidden: frozenset[str]
    units: dict[str, str]


def preferences_of(athlete: Athlete) -> Preferences:
    rows = athlete.exercise_settings.values_list("exercise__slug", "preference", "unit")
    return Preferences(
        favourites=frozenset(slug for slug, preference, _ in rows if preference == "favourite"),
        hidden=frozenset(slug for slug, preference, _ in rows if preference == "hidden"),
        units={slug: unit for slug, _, unit in rows if unit},
    )
