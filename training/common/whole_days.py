"""Widens a stretch of time to whole days in UTC, so that what is read for it serves all day."""

from datetime import UTC, datetime, time, timedelta


def start_of_day(moment: datetime) -> datetime:
    return datetime.combine(moment.astimezone(UTC), time.min, UTC)


def end_of_day(moment: datetime) -> datetime:
    return datetime.combine(moment.astimezone(UTC), time.max, UTC)


def start_of_yesterday(moment: datetime) -> datetime:
    """No workout that is under way at that moment started so early."""
    return start_of_day(moment) - timedelta(days=1)
