"""The one loader: reads an athlete's log, recovery, gym and preferences into a Situation."""

from dataclasses import replace
from datetime import datetime

from recommendations.situation import Situation
from recovery.algorithm import WINDOW
from recovery.state import read_state
from training.athletes.body_weight import weigh_ins
from training.athletes.models import Athlete
from training.common.whole_days import start_of_yesterday
from training.equipment.gyms import gyms_of
from training.library.preferences import preferences_of
from training.log.history.read_history import EarlierTimes
from training.log.models import Workout
from training.log.remedies import EASY_WEEK
from training.log.values import INSTANT
from training.log.week_targets import answers_of


def read_situation(
    athlete: Athlete, at: datetime | None = None, model: str = "", workout: Workout | None = None
) -> Situation:
    """With a `workout`, it is as that one found things: just before its start, and in its gym."""
    state = read_state(athlete, workout.started_at - INSTANT if workout else at, model)
    at, doubtful = state.recovery.at, state.stretch.last_doubtful
    today = workout.date if workout else athlete.date_of(at)
    preferences, gyms = preferences_of(athlete), gyms_of(athlete)
    remedies = state.profile.remedies
    if workout:  # it stays what it was started as
        until = today + EASY_WEEK if workout.is_easy else None
        remedies = replace(remedies, easy_from=today, easy_until=until)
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
        answers=answers_of(athlete),
        bodyweight_kg=weigh_ins(athlete).on(today),
        gym=gyms.weights_at(workout.gym_id if workout else None),
        units=preferences.units,
        totals=preferences.totals(state.catalogue.pairs),
        older=state.older,
        read_earlier=EarlierTimes(athlete, state.catalogue, start_of_yesterday(at)),
        gym_names=gyms.names,
        remedies=remedies,
        has_sample=state.stretch.has_sample,
        has_doubtful_sets=bool(doubtful and doubtful >= at - WINDOW),
    )
