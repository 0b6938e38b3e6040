"""The backups that the server makes by itself, one a day."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from config.database.backup import kept_path, write_backup

OCCASION = "daily"
DUE_AFTER = timedelta(hours=23, minutes=30)  # the server looks once an hour


def latest_made_at() -> datetime | None:
    times = (datetime.fromtimestamp(path.stat().st_mtime, UTC) for path in _daily_backups())
    return max(times, default=None)


def is_due() -> bool:
    if not settings.DAILY_BACKUPS or connection.vendor != "sqlite":
        return False
    latest = latest_made_at()
    return not latest or not timedelta() <= timezone.now() - latest < DUE_AFTER


def make_daily_backup() -> None:
    """The oldest go only once the new one is whole."""
    write_backup(made := kept_path(OCCASION))
    others = [path for path in _daily_backups() if path != made]
    for path in others[::-1][max(0, settings.DAILY_BACKUPS - 1) :]:
        path.unlink()


def _daily_backups() -> list[Path]:
    return sorted(Path(settings.DATA_DIR, "backups").glob(f"{OCCASION}-*.sqlite3"))
