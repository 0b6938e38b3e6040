"""What counts as a break from training, and how much lighter a lifter starts after one."""

BREAK_DAYS, LONG_BREAK_DAYS = 21, 56


def share_after(days_away: int) -> float:
    """Of the load from before."""
    return 0.8 if days_away >= LONG_BREAK_DAYS else 0.9 if days_away >= BREAK_DAYS else 1
