"""Stores which day a workout is: a programme's, a routine, or a day found in the log."""

from datetime import datetime

from training.library.catalogue import catalogue_for
from training.log.history.stretch import read_latest
from training.log.models import Workout
from training.log.outline import Outline
from training.log.remedy_store import read_remedies
from training.log.routine_store import read_routines
from training.log.split import days_of, starter_days, with_variations
from training.log.split.meant import day_rows_of
from training.log.values import INSTANT


def store_origin(workout: Workout, outline: Outline, joined_at: datetime) -> None:
    """A day that has been deleted since the phone last heard leaves it an ordinary workout."""
    athlete, session = workout.athlete, outline.session
    workout.programme = workout.programme_day = workout.joined_at = workout.day_rows = None
    workout.day = ""
    workout.routine = athlete.routines.filter(pk=outline.routine_id or 0).first()
    if session and (programme := athlete.programmes.filter(pk=session.programme_id).first()):
        workout.programme, workout.programme_day = programme, session.day
        workout.joined_at = joined_at
    elif not workout.routine and (day := _found_day(workout, outline.day)):
        workout.day = outline.day
        workout.day_rows = [[row.lift.slug, *row[1:]] for row in day_rows_of(day, outline)]
    workout.save()


def _found_day(workout: Workout, name: str) -> Outline | None:
    """As it stood before this workout."""
    if not name:
        return None
    athlete, catalogue = workout.athlete, catalogue_for(workout.athlete)
    earlier = read_latest(athlete, catalogue, workout.started_at - INSTANT).workouts
    days = days_of(earlier, read_routines(athlete, catalogue.lifts))
    varied = with_variations(days, read_remedies(athlete), catalogue.by_slug)
    starters = (day for plan in starter_days(catalogue.lifts) for day in plan)
    return next((day.outline for day in (*varied, *starters) if day.key == name), None)
