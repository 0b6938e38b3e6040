"""Reads an athlete's situation: their recovery, joined to their gym and preferences."""

from collections.abc import Iterable
from dataclasses import replace

from recommendations.situation import Situation
from recovery.state import TrainingState
from training.athletes.body_weight import weigh_ins
from training.athletes.models import Athlete
from training.equipment.gyms import Gyms, gyms_of
from training.library.catalogue import Catalogue, catalogue_for
from training.library.lift import Lift
from training.library.preferences import preferences_of
from training.log.history.read_history import read_earlier


def situation_of(athlete: Athlete, state: TrainingState, gyms: Gyms | None = None) -> Situation:
    preferences, gyms = preferences_of(athlete), gyms or gyms_of(athlete)
    today = athlete.date_of(state.recovery.at)
    return Situation(
        lifts=state.catalogue.lifts,
        workouts=state.workouts,
        profile=state.profile,
        recovery=state.recovery,
        inventory=gyms.inventory,
        today=today,
        favourites=preferences.favourites,
        hidden=preferences.hidden,
        weekly_sets=athlete.weekly_sets,
        bodyweight_kg=(state.stretch.weigh_ins or weigh_ins(athlete, today)).on(today),
        gym=gyms.weights_at(),
        units=preferences.units,
        older=state.older,
    )


def recalling(
    athlete: Athlete,
    situation: Situation,
    lifts: Iterable[Lift],
    catalogue: Catalogue | None = None,
) -> Situation:
    """The situation with the last time of these exercises, even if that was years ago."""
    unseen = {lift.slug for lift in lifts} - situation.history.keys()
    if not unseen:
        return situation
    found = read_earlier(
        athlete, catalogue or catalogue_for(athlete), unseen, situation.recovery.at
    )
    never_done = dict.fromkeys(unseen, ())  # so that they are not looked for again
    return replace(situation, earlier={**situation.earlier, **never_done, **found})
