"""Reads an athlete's situation: their recovery, joined to their gym and preferences."""

from recommendations.situation import Situation
from recovery.state import TrainingState
from training.athletes.models import Athlete
from training.equipment.gyms import Gyms, gyms_of
from training.library.preferences import preferences_of


def situation_of(athlete: Athlete, state: TrainingState, gyms: Gyms | None = None) -> Situation:
    favourites, hidden = preferences_of(athlete)
    return Situation(
        lifts=state.catalogue.lifts,
        workouts=state.workouts,
        profile=state.profile,
        recovery=state.recovery,
        inventory=(gyms or gyms_of(athlete)).inventory,
        today=athlete.date_of(state.recovery.at),
        favourites=favourites,
        hidden=hidden,
        weekly_sets=athlete.weekly_sets,
    )
