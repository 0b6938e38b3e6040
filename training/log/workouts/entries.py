"""Changes to the exercises of a workout."""

from dataclasses import replace
from datetime import datetime
from uuid import UUID

from training.athletes.models import Athlete
from training.log.lock import writing_log
from training.log.models import Entry
from training.log.order import arrange, join_to_next
from training.log.outline import Slot
from training.log.programmes.store import session_changed
from training.log.set_lines import MAX_SETS
from training.log.workouts.filing import entry_at, workout_at
from training.log.workouts.find import find_entry, find_workout, refuse_if_deleted, stored_entry
from training.log.workouts.outlines import shown_entries, store_entries


def add_exercise(
    athlete: Athlete, uuid: UUID, workout_id: UUID, slot: Slot, at: datetime | None
) -> Entry:
    with writing_log(athlete):
        if entry := stored_entry(athlete, uuid):
            return entry
        refuse_if_deleted(athlete, uuid, "exercise")
        return store_entries(workout_at(find_workout(athlete, workout_id), at), [slot], [uuid])[0]


def swap_exercise(
    athlete: Athlete, uuid: UUID, entry_id: UUID, slot: Slot, at: datetime | None
) -> Entry:
    """The sets still to do go to a new entry. The old one keeps its own, even any still unsent."""
    with writing_log(athlete):
        if new := stored_entry(athlete, uuid):
            return new
        refuse_if_deleted(athlete, uuid, "exercise")
        old = entry_at(find_entry(athlete, entry_id), at)
        left = max(0, old.planned_sets - old.sets.attempted().count())
        [new] = store_entries(old.workout, [replace(slot, sets=left, superset=None)], [uuid])
        old.refresh_from_db()
        old.planned_sets, new.position, new.superset = 0, old.position, old.superset
        old.is_swapped = left > 0
        old.save(update_fields=["planned_sets", "is_swapped"])
        session_changed(old.workout)
        new.save(update_fields=["position", "superset"])
        arrange(shown_entries(old.workout))
        return new


def plan_sets(athlete: Athlete, entry_id: UUID, sets: int, at: datetime | None) -> Entry:
    """Sets how many working sets the exercise has rows for, with those already done."""
    with writing_log(athlete):
        entry = entry_at(find_entry(athlete, entry_id), at)
        entry.planned_sets = min(sets, MAX_SETS)
        entry.save(update_fields=["planned_sets"])
        return entry


def plan_warm_ups(athlete: Athlete, entry_id: UUID, is_wanted: bool, at: datetime | None) -> Entry:
    with writing_log(athlete):
        entry = entry_at(find_entry(athlete, entry_id), at)
        entry.warm_ups = is_wanted
        entry.save(update_fields=["warm_ups"])
        return entry


def move_exercise(athlete: Athlete, entry_id: UUID, before: UUID | None) -> Entry:
    """To just before another entry, or to the end."""
    with writing_log(athlete):
        entry = find_entry(athlete, entry_id)
        others = [each for each in shown_entries(entry.workout) if each != entry]
        place = next((i for i, each in enumerate(others) if each.uuid == before), len(others))
        arrange([*others[:place], entry, *others[place:]])
        return entry


def superset_with_next(athlete: Athlete, entry_id: UUID, is_joined: bool) -> Entry:
    with writing_log(athlete):
        entry = find_entry(athlete, entry_id)
        if entry in (entries := shown_entries(entry.workout)):
            join_to_next(entries, entry, is_joined)
        return entry
