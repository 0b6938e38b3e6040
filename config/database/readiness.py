"""What has to hold before a command touches the database."""

import atexit
import sqlite3
import sys

import django
from django.apps import apps
from django.core.management import get_commands
from django.db import connection

from config.database.lock import mark_in_use
from config.database.migration_state import applied_migrations, pending_migrations

TAKE_THEIR_OWN_LOCK = {"serve", "restore"}
NEED_NO_MIGRATIONS = {"add_user", "backup", "migrate", "move_from_sqlite", "prepare"}
OLDEST_SQLITE = (3, 35)  # the first that returns the ids of inserted rows


def get_ready_for(command: str) -> None:
    django.setup()
    if not _uses_our_tables(command):
        return
    if connection.vendor != "sqlite":
        _check_postgresql(command)
    elif sqlite3.sqlite_version_info < OLDEST_SQLITE and command != "backup":
        sys.exit(
            f"freshset: This Python has SQLite {sqlite3.sqlite_version}, and Freshset needs SQLite "
            f"{'.'.join(map(str, OLDEST_SQLITE))} or later. Use a newer one, or PostgreSQL."
        )
    if command in TAKE_THEIR_OWN_LOCK:
        return
    mark_in_use()
    if command in NEED_NO_MIGRATIONS or not pending_migrations():
        return
    if applied_migrations():
        sys.exit("freshset: The database is from an older version. `freshset migrate` upgrades it.")
    sys.exit("freshset: There is no database yet. `freshset add_user NAME` makes one.")


def _check_postgresql(command: str) -> None:
    """Outside the pool, which would wait and then not say what is wrong."""
    if command in ("backup", "restore"):
        return  # they only say to use PostgreSQL's own programs
    driver = connection.Database  # type: ignore[attr-defined]
    try:
        driver.connect(**connection.get_connection_params()).close()
    except driver.OperationalError as error:
        reason = str(error).splitlines()[0]
        sys.exit(
            f"freshset: The database in DATABASE_URL cannot be reached: {reason}\n"
            "Check that PostgreSQL is running, and the URL's host, port, name and password."
        )
    atexit.register(close_connections)


def close_connections() -> None:
    connection.close()
    if connection.vendor == "postgresql":
        connection.close_pool()  # type: ignore[attr-defined]


def _uses_our_tables(command: str) -> bool:
    """Of Django's own commands, those for accounts do; `makemigrations` and the like do not."""
    app = get_commands().get(command, "")
    is_ours = apps.is_installed(app) and not app.startswith("django.")
    return is_ours or app == "django.contrib.auth"
