"""Logging a set, and correcting one."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from uuid import UUID

from training.athletes.models import Athlete
from training.athletes.revision import sparing_history
from training.common.plain_sql import run_sql
from training.library.catalogue import catalogue_for
from training.library.lift import Lift
from training.log.lock import writing_log
from training.log.models import Entry, Set
from training.log.order import put_set_at
from training.log.programmes.store import session_changed
from training.log.review.doubtful_sets import review_of
from training.log.values import NORMAL
from training.log.workouts.filing import entry_at
from training.log.workouts.find import (
    Gone,
    Refused,
    find_entry,
    is_set_id_used,
    refuse_if_deleted,
    stored_set,
)

NO_WEIGHT = "What weight was it? Enter 0 for none."
NO_WORK = "Enter the reps, a time or a distance."
NOTHING_ATTEMPTED = "Enter the reps, or the weight of a failed attempt."
BELOW_ZERO = "Weight: Only assistance can be below 0."

NEXT_POSITION = "SELECT COALESCE(MAX(position) + 1, 0) FROM log_set WHERE entry_id = %s"
MOVE_END = "UPDATE log_workout SET ended_at = %s WHERE id = %s"


@dataclass(frozen=True)
class Figures:
    unit: str
    weight: Decimal | None = None
    reps: int | None = None
    seconds: int | None = None
    metres: Decimal | None = None
    rpe: Decimal | None = None
    kind: str = NORMAL


def log_set(
    athlete: Athlete,
    uuid: UUID,
    entry_id: UUID,
    figures: Figures,
    at: datetime | None,
    place: int | None = None,
) -> Set:
    """After the exercise's other sets, so that two devices can never fill one row.

    Only a set that is sent again, after a refusal or a fault, names its `place` among them.
    """
    with writing_log(athlete):
        if is_set_id_used(athlete, uuid):
            if done := stored_set(athlete, uuid):
                return done
            refuse_if_deleted(athlete, uuid, "set")
        entry = entry_at(find_entry(athlete, entry_id), at)
        workout, lift = entry.workout, _lift_of(athlete, entry)
        [(position,)] = run_sql(NEXT_POSITION, entry.pk)
        done = Set(pk=uuid, entry=entry, position=position, **vars(figures))
        check_set(done, lift)
        done.review = review_of(done, lift)
        done.done_at = at and max(at, workout.started_at)
        with sparing_history(workout.is_open):
            done.save(force_insert=True)
            if place is not None and entry.uuid == entry_id:
                put_set_at(done, place)
            if done.done_at and done.done_at >= workout.last_active_at:
                workout.ended_at = done.done_at
                run_sql(MOVE_END, workout.ended_at, workout.pk)
        session_changed(workout)
        return done


def edit_set(athlete: Athlete, uuid: UUID, figures: Figures, changed: Collection[str]) -> Set:
    """Takes only the figures that `changed` names: another device may have corrected the rest."""
    with writing_log(athlete):
        if not (done := stored_set(athlete, uuid)):
            raise Gone("This set was deleted.")
        before = (done.weight, done.unit, done.reps, done.seconds)
        had_weight = done.weight is not None  # an imported set may never have had one
        for name in changed:
            setattr(done, name, getattr(figures, name))
        lift = _lift_of(athlete, done.entry)
        if had_weight and done.weight is None and lift and lift.needs_weight:
            raise Refused(NO_WEIGHT)
        check_set(done, lift)
        if before != (done.weight, done.unit, done.reps, done.seconds):
            done.review = review_of(done, lift)
        with sparing_history(done.entry.workout.is_open):
            done.save(update_fields=[*changed, "review"])
        session_changed(done.entry.workout)
        return done


def _lift_of(athlete: Athlete, entry: Entry) -> Lift | None:
    return catalogue_for(athlete).by_id.get(entry.exercise_id or 0)


def check_set(done: Set, lift: Lift | None) -> None:
    if not (done.reps or done.seconds or done.metres):
        if done.reps is None:
            raise Refused(NO_WORK)
        if not (done.weight or (lift and lift.bodyweight_share)):
            raise Refused(NOTHING_ATTEMPTED)
    # Some apps write assistance as a negative weight, and it is read as that.
    if (done.weight or 0) < 0 and lift and not lift.bodyweight_share:
        raise Refused(BELOW_ZERO)
