"""What counts as a break from training, and how much lighter a lifter starts after one."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise

PAUSE_DAYS = 14  # from here nothing goes up until it has been done again
BREAK_DAYS, LONG_BREAK_DAYS = 21, 56


def share_after(days_away: int) -> float:
    """Of the load from before."""
    return 0.8 if days_away >= LONG_BREAK_DAYS else 0.9 if days_away >= BREAK_DAYS else 1


def days_away(trained_on: Sequence[date], today: date, since: date) -> int:
    """The length of the latest pause in all training that came after `since`, or 0.

    It goes by the lifter and not by the lift, so a first workout back is judged as a whole.
    """
    dates = [since, *(day for day in trained_on if day > since), today]
    gaps = [(later - earlier).days for earlier, later in pairwise(dates)]
    return next((gap for gap in reversed(gaps) if gap >= PAUSE_DAYS), 0)
