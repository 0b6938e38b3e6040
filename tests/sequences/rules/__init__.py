"""What holds after every step, by topic. Importing a module adds its rules to the machine."""

from tests.sequences.rules import loadable, pages, routine_rows, same_targets, week

__all__ = ["loadable", "pages", "routine_rows", "same_targets", "week"]
