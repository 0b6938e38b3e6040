"""Swapping an exercise of the open workout."""

from dataclasses import replace
from datetime import datetime
from uuid import UUID

from recommendations.prescription import swapped
from recommendations.state import recalling, situation_of
from recovery.state import read_state
from training.athletes.models import Athlete
from training.library.lift import Lift
from training.log.models import Entry
from training.log.outline import Slot
from training.log.workouts.entries import swap_exercise
from training.log.workouts.planned import PlannedEntry


def swap_entry(
    athlete: Athlete, entry: Entry, lift: Lift, new_id: UUID, at: datetime | None
) -> Entry:
    state = read_state(athlete)
    situation = recalling(athlete, situation_of(athlete, state), [lift])
    old = state.catalogue.by_id.get(entry.exercise_id or 0, lift)
    slot = swapped(situation, Slot(old, entry.planned_sets, entry.rep_min, entry.rep_max), lift)
    return swap_exercise(athlete, entry.uuid, replace(PlannedEntry.of_slot(slot), id=new_id), at)
