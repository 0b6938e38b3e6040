"""Makes a routine of a day that was found in the log."""

from recommendations.situation import Situation
from recommendations.workout.coached import coach_workout
from training.athletes.models import Athlete
from training.log.models import Routine
from training.log.routine_store import save_routine
from training.log.split import Day


def save_day(athlete: Athlete, situation: Situation, day: Day) -> Routine:
    """The workouts that it was found in become that routine's."""
    saved = save_routine(athlete, coach_workout(situation, day.outline).asked)
    done = athlete.workouts.filter(pk__in=[workout.id for workout in day.done])
    done.filter(routine=None).update(routine=saved)
    return saved
