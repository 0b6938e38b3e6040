"""Makes routines of the days that were found in the log."""

from recommendations.plan.turns import in_turn
from recommendations.situation import Situation
from recommendations.workout.coached import coach_workout
from training.athletes.models import Athlete
from training.log.models import Routine
from training.log.routine_store import read_routines, save_routine
from training.log.split import Day, days_of, with_variations, worth_saving


def save_day(athlete: Athlete, situation: Situation, day: Day) -> Routine:
    """The workouts that it was found in become that routine's."""
    saved = save_routine(athlete, coach_workout(situation, day.outline).asked)
    done = athlete.workouts.filter(pk__in=[workout.id for workout in day.done])
    done.filter(routine=None).update(routine=saved)
    return saved


def own_days(athlete: Athlete, situation: Situation) -> list[Day]:
    days = days_of(situation.training_days, read_routines(athlete, situation.lifts))
    return with_variations(days, situation.remedies, situation.by_slug)


def save_found_days(athlete: Athlete, situation: Situation, days: list[Day]) -> dict[str, Routine]:
    """Those that recur become a rotation, in the order in which they will next come round."""
    found = worth_saving(days)
    # A rotation goes on from the routine that was done last, so that one is saved last.
    ahead = [day for day in in_turn(situation, days) if day in found[:-1]]
    return {day.key: save_day(athlete, situation, day) for day in (*ahead, *found[-1:])}
