"""Swapping an exercise of the open workout."""

from datetime import datetime
from uuid import UUID

from recommendations.state import read_situation
from recommendations.workout.slots import swapped
from training.athletes.models import Athlete
from training.library.catalogue import catalogue_for
from training.library.lift import Lift
from training.log.models import Entry
from training.log.workouts.entries import swap_exercise
from training.log.workouts.outlines import slot_of_entry


def swap_entry(
    athlete: Athlete, entry: Entry, lift: Lift, new_id: UUID, at: datetime | None
) -> Entry:
    old = slot_of_entry(entry, catalogue_for(athlete))
    slot = swapped(read_situation(athlete, workout=entry.workout), old, lift)
    return swap_exercise(athlete, new_id, entry.uuid, slot, at)
