"""The days that recur in a lifter's log, such as Push, Pull and Legs. Pure."""

from training.log.split.days import (
    Day,
    days_of,
    next_in_rotation,
    starter_days,
    with_variations,
    worth_saving,
)
from training.log.split.naming import name_by_content

__all__ = [
    "Day",
    "days_of",
    "name_by_content",
    "next_in_rotation",
    "starter_days",
    "with_variations",
    "worth_saving",
]
