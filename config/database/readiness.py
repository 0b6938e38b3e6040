"""What has to hold before a command touches the database."""

import sys

import django
from django.apps import apps
from django.core.management import get_commands

from config.database.lock import mark_in_use
from config.database.migration_state import applied_migrations, pending_migrations

TAKE_THEIR_OWN_LOCK = {"serve", "restore"}
NEED_NO_MIGRATIONS = {"add_user", "backup", "migrate", "move_from_sqlite", "prepare"}


def get_ready_for(command: str) -> None:
    django.setup()
    if command in TAKE_THEIR_OWN_LOCK or not _uses_our_tables(command):
        return
    mark_in_use()
    if command in NEED_NO_MIGRATIONS or not pending_migrations():
        return
    if applied_migrations():
        sys.exit("freshset: The database is from an older version. `freshset migrate` upgrades it.")
    sys.exit("freshset: There is no database yet. `freshset add_user NAME` makes one.")


def _uses_our_tables(command: str) -> bool:
    """Of Django's own commands, those for accounts do; `makemigrations` and the like do not."""
    app = get_commands().get(command, "")
    is_ours = apps.is_installed(app) and not app.startswith("django.")
    return is_ours or app == "django.contrib.auth"
