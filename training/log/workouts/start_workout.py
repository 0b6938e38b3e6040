from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db.models import F
from django.utils import timezone

from training.athletes.models import Athlete
from training.athletes.revision import sparing_history
from training.log.lock import writing_log
from training.log.models import Workout
from training.log.outline import Outline
from training.log.programmes.store import session_changed
from training.log.receipts import forget_old_receipts
from training.log.remedy_store import read_remedies
from training.log.workouts.find import refuse_if_deleted
from training.log.workouts.origin import store_origin
from training.log.workouts.outlines import store_entries


def start_workout(
    athlete: Athlete,
    uuid: UUID,
    outline: Outline,
    at: datetime,
    gym_id: int | None = None,
    entry_ids: Sequence[UUID] = (),
) -> Workout:
    """In the current gym, unless the phone names the one that it knew at the time."""
    with writing_log(athlete), sparing_history():
        if workout := athlete.workouts.filter(uuid=uuid).first():
            return workout
        refuse_if_deleted(athlete, uuid, "workout")
        forget_old_receipts(athlete)
        gyms = athlete.gyms
        workout = athlete.workouts.create(
            uuid=uuid,
            title=outline.name,
            started_at=at,
            date=athlete.date_of(at),
            is_easy=read_remedies(athlete).is_easy(athlete.date_of(at)) or None,
            gym=gyms.filter(pk=gym_id or 0).first() or gyms.filter(is_current=True).first(),
        )
        store_origin(workout, outline, at)
        store_entries(workout, outline.slots, entry_ids)
        open_if_latest(workout)
        return workout


def open_if_latest(workout: Workout) -> None:
    """Only one workout is open at a time. Of two, the one that started earlier closes."""
    others = workout.athlete.workouts.exclude(pk=workout.pk)
    later = others.filter(started_at__gt=workout.started_at, started_at__lte=timezone.now())
    if later.filter(is_open=True).exists() or later.in_log().exists():
        close(workout)
        return
    for earlier in others.filter(is_open=True):
        close(earlier)
    workout.is_open = True
    workout.save(update_fields=["is_open"])


def close(workout: Workout) -> None:
    """Drops the rows that were never logged. The workout's end stays at its last set."""
    workout.is_open = False
    with sparing_history(False):  # it joins the history, even if another's start closes it
        workout.save(update_fields=["is_open"])
    with_rows = workout.entries.filter(planned_sets__gt=0)
    with_rows.update(planned_at_close=F("planned_sets"), planned_sets=0)
    session_changed(workout)
