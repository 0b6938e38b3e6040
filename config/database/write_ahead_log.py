"""While a server runs, SQLite commits to a log beside the database.

A commit then syncs once, and readers neither wait for a writer nor hold one up.
"""

from django.db import connection


def use_write_ahead_log() -> None:
    """The database remembers it, for every later connection."""
    _pragma("journal_mode=WAL")


def fold_write_ahead_log() -> None:
    """So that a stopped server's database is one file. The last reader to close does that."""
    _pragma("schema_version")
    connection.close()


def _pragma(text: str) -> None:
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute(f"PRAGMA {text}")
