"""What holds after every step, by topic. Importing a module adds its rules to the machine."""

from tests.sequences.rules import pages, routine_rows, same_targets

__all__ = ["pages", "routine_rows", "same_targets"]
