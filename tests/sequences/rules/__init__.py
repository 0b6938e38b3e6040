"""What holds after every step, by topic. Importing a module adds its rules to the machine."""

from tests.sequences.rules import loadable, pages, picked_day, routine_rows, same_targets, week

__all__ = ["loadable", "pages", "picked_day", "routine_rows", "same_targets", "week"]
