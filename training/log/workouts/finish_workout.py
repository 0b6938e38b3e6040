from datetime import datetime, timedelta
from uuid import UUID

from training.athletes.models import Athlete
from training.log.lock import writing_log
from training.log.models import Workout
from training.log.workouts.filing import sequels_of
from training.log.workouts.find import find_workout
from training.log.workouts.start_workout import close

LONGEST_COOL_DOWN = timedelta(minutes=30)  # a later Finish was forgotten, and is not the end


def finish_workout(athlete: Athlete, uuid: UUID, at: datetime | None) -> Workout:
    """Returns the workout that it ended: the named one, or its sequel if that one was over."""
    with writing_log(athlete):
        workout = find_workout(athlete, uuid)
        close(workout)
        if at is None:
            return workout
        for each in (workout, *sequels_of(workout)):
            if each.started_at <= at and not each.was_over_at(at):
                _end(each, at)
                return each
        return workout


def _end(workout: Workout, at: datetime) -> None:
    workout.finished_at = max(at, workout.last_active_at)
    if workout.finished_at - workout.last_active_at <= LONGEST_COOL_DOWN:
        workout.ended_at = workout.finished_at
    workout.save(update_fields=["finished_at", "ended_at"])
    close(workout)
