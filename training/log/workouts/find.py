"""Finds what a change names, or says why the change cannot be made."""

from uuid import UUID

from training.athletes.models import Athlete
from training.common.plain_sql import run_sql
from training.log.models import Entry, Set, Workout

SET_ID_USES = """
    SELECT 1 FROM log_set WHERE id = %s
    UNION ALL SELECT 1 FROM log_tombstone WHERE athlete_id = %s AND uuid = %s
"""


class Refused(Exception):
    """The message says why, in the lifter's terms."""


class Gone(Refused):
    """What the change is about was deleted, or never arrived."""


def find_workout(athlete: Athlete, uuid: UUID) -> Workout:
    for workout in athlete.workouts.filter(uuid=uuid).order_by():
        return workout
    raise Gone("Its workout is no longer in the log.")


def stored_entry(athlete: Athlete, uuid: UUID) -> Entry | None:
    entries = Entry.objects.filter(uuid=uuid, workout__athlete=athlete).order_by()
    return next(iter(entries.select_related("workout")), None)


def find_entry(athlete: Athlete, uuid: UUID) -> Entry:
    if entry := stored_entry(athlete, uuid):
        return entry
    raise Gone("Its exercise is no longer in the workout.")


def is_set_id_used(athlete: Athlete, uuid: UUID) -> bool:
    """By a stored set or a deleted one."""
    return bool(run_sql(SET_ID_USES, uuid, athlete.pk, uuid))


def stored_set(athlete: Athlete, uuid: UUID) -> Set | None:
    for done in Set.objects.filter(pk=uuid).select_related("entry__workout").order_by():
        if done.entry.workout.athlete_id != athlete.pk:
            raise Refused("That id is taken.")
        return done
    return None


def refuse_if_deleted(athlete: Athlete, uuid: UUID, name: str) -> None:
    if athlete.tombstones.filter(uuid=uuid).exists():
        raise Gone(f"This {name} was deleted.")
