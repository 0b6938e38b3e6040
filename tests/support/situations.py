"""Builders of situations and routines, from the shipped library."""

from recommendations.situation import Situation
from recovery.algorithm import calculate_recovery
from recovery.personal import Feeling, Profile
from tests.support.values import NOW, entry, shipped, workout
from training.equipment.shipped import PRESET_INVENTORIES
from training.library.shipped import shipped_lifts
from training.log.outline import Outline, Slot


def situation(*workouts, gym="full-gym", sore=(), rested=(), **fields):
    """A sore muscle is 75% fatigued."""
    feelings = tuple(Feeling(muscle, "sore", NOW) for muscle in sore)
    profile = Profile(feelings=feelings, rested=frozenset(rested))
    recovery = calculate_recovery(workouts, NOW, profile)
    lifts, inventory = tuple(shipped_lifts()), PRESET_INVENTORIES[gym]
    return Situation(lifts, workouts, profile, recovery, inventory, NOW.date(), **fields)


def routine(*names, sets=3, routine_id=1):
    slots = tuple(Slot(shipped(name), sets, 5, 8) for name in names)
    return Outline(f"Day {routine_id}", slots, routine_id)


def session(*names, days_ago, sets=((20, 8),) * 3):
    return workout(*(entry(shipped(name), *sets) for name in names), hours_ago=24 * days_ago)
