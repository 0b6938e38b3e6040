"""Widens a stretch of time to whole days in UTC, so that what is read for it serves all day."""

from datetime import UTC, datetime, time


def start_of_day(moment: datetime) -> datetime:
    return datetime.combine(moment.astimezone(UTC), time.min, UTC)


def end_of_day(moment: datetime) -> datetime:
    return datetime.combine(moment.astimezone(UTC), time.max, UTC)
