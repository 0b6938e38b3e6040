"""What holds after every step, by topic. Importing a module adds its rules to the machine."""

from tests.sequences.rules import (
    kept_values,
    loadable,
    pages,
    picked_day,
    routine_rows,
    same_targets,
    week,
)

__all__ = ["kept_values", "loadable", "pages", "picked_day", "routine_rows", "same_targets", "week"]
