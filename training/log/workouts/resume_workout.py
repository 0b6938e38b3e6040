"""Takes back a Finish that was tapped by mistake."""

from datetime import datetime
from uuid import UUID

from django.db.models import F, Max

from training.athletes.models import Athlete
from training.log.lock import writing_log
from training.log.models import IDLE_LIMIT, Workout, WorkoutQuerySet
from training.log.programmes.store import rebuild
from training.log.workouts.find import Refused, find_workout
from training.log.workouts.start_workout import close, open_if_latest


def resume_workout(athlete: Athlete, uuid: UUID, at: datetime) -> Workout:
    """Its remaining rows come back, and its programme waits again for the session's end."""
    with writing_log(athlete):
        workout = find_workout(athlete, uuid)
        if workout.is_open and not workout.was_over_at(at):
            return workout
        if reason := why_not_resumable(workout, at):
            raise Refused(reason)
        for still_empty in _started_since(workout, at).filter(is_open=True):
            close(still_empty)
        workout.finished_at, workout.ended_at = None, _last_set_at(workout)
        workout.save(update_fields=["finished_at", "ended_at"])
        had_rows = workout.entries.filter(planned_at_close__isnull=False)
        had_rows.update(planned_sets=F("planned_at_close"), planned_at_close=None)
        open_if_latest(workout)
        rebuild(athlete.programmes.filter(pk=workout.programme_id or 0))
        return workout


def why_not_resumable(workout: Workout, at: datetime) -> str | None:
    """None if it would still be under way, had Finish not been tapped."""
    if at - (_last_set_at(workout) or workout.started_at) >= IDLE_LIMIT:
        return "This workout is too old to resume. You can still add sets to it."
    if workout.finished_at is None:
        return "Only a workout that was ended with Finish can be resumed."
    if _started_since(workout, at).in_log().exists():
        return "This workout cannot be resumed, as you have logged another since."
    return None


def _started_since(workout: Workout, at: datetime) -> WorkoutQuerySet:
    return Workout.objects.filter(
        athlete=workout.athlete_id, started_at__gt=workout.started_at, started_at__lte=at
    )


def _last_set_at(workout: Workout) -> datetime | None:
    latest: datetime | None = workout.entries.aggregate(at=Max("sets__done_at"))["at"]
    return latest and max(latest, workout.started_at)
