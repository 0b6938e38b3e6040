"""What a lifter does, by topic. Importing a module adds its actions to the machine."""

from tests.sequences.actions import (
    activities,
    admin,
    archives,
    exercises,
    gyms,
    imports,
    later,
    programmes,
    routines,
    stalls,
    weeks,
    workouts,
)

__all__ = [
    "activities",
    "admin",
    "archives",
    "exercises",
    "gyms",
    "imports",
    "later",
    "programmes",
    "routines",
    "stalls",
    "weeks",
    "workouts",
]
