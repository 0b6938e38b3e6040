from collections.abc import Iterable
from typing import NamedTuple

from training.athletes.models import Athlete
from training.athletes.revision import SETTINGS, kept_by
from training.common.units import BOTH
from training.library.lift import Lift


class Preferences(NamedTuple):
    """Exercises are named by their slugs."""

    favourites: frozenset[str]
    hidden: frozenset[str]
    units: dict[str, str]
    dumbbells: str
    dumbbell_exceptions: dict[str, str]

    def totals(self, lifts: Iterable[Lift]) -> dict[str, bool]:
        """Whether a weight is that of both dumbbells, for each pair of which that has been said."""
        pairs = (lift.slug for lift in lifts if lift.is_pair)
        said = {slug: self.dumbbell_exceptions.get(slug, self.dumbbells) for slug in pairs}
        return {slug: answer == BOTH for slug, answer in said.items() if answer}


@kept_by(SETTINGS)
def preferences_of(athlete: Athlete) -> Preferences:
    rows = athlete.exercise_settings.values_list(
        "exercise__slug", "preference", "unit", "dumbbells"
    )
    return Preferences(
        favourites=frozenset(slug for slug, preference, *_ in rows if preference == "favourite"),
        hidden=frozenset(slug for slug, preference, *_ in rows if preference == "hidden"),
        units={slug: unit for slug, _, unit, _ in rows if unit},
        dumbbells=athlete.dumbbells,
        dumbbell_exceptions={slug: said for slug, *_, said in rows if said},
    )
