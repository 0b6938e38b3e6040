"""Keeps a restore apart from everything else that uses the database.

The lock is an empty SQLite file, because SQLite's shared and exclusive locks work on every
system, and the system frees them however their process ends.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError

WAIT_FOR_RESTORE = 600  # seconds


def lock_path() -> Path:
    return Path(settings.DATA_DIR, "in-use.lock")


@cache  # keeps the connection, and so the lock, for the life of the process
def mark_in_use() -> sqlite3.Connection:
    """Call it after any fork: a child does not inherit the lock."""
    lock = sqlite3.connect(lock_path(), timeout=WAIT_FOR_RESTORE)
    lock.execute("BEGIN")
    lock.execute("SELECT count(*) FROM sqlite_master").fetchall()
    return lock


def exclusive_lock(path: Path, wait: float = 1) -> sqlite3.Connection:
    """Held until it is closed."""
    lock = sqlite3.connect(path, timeout=wait)
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        lock.close()
        raise
    return lock


@contextmanager
def sole_use() -> Iterator[None]:
    try:
        lock = exclusive_lock(lock_path())
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise CommandError(
            "A Freshset server or command is running on this data folder. Stop it first."
        ) from error
    with closing(lock):
        yield
