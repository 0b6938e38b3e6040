from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management.commands import migrate
from django.db import connection, transaction

from config.database.backup import back_up_before_upgrade
from config.database.migration_state import applied_migrations, pending_migrations
from training.athletes.revision import acting_for
from training.equipment.gyms import install_equipment_types
from training.library.install import install_library
from training.library.shipped import shipped_lifts
from training.log.review.names import match_unmapped_entries

LOCK_ID = int.from_bytes(b"freshset")  # any number that no other program picks


class Command(migrate.Command):
    help = "Backs up, updates the database's tables, then the shipped equipment and exercises."

    def handle(self, *args: Any, **options: Any) -> None:
        if options["plan"] or options["check_unapplied"]:
            super().handle(*args, **options)
            return
        with _one_server_at_a_time():
            if connection.vendor == "sqlite" and applied_migrations() and pending_migrations():
                self.stdout.write(f"Backed up to {back_up_before_upgrade()} before upgrading.")
            with acting_for(None):  # the revision's column may not be there yet
                super().handle(*args, **options)
            if not pending_migrations():
                _install_shipped_data()


@transaction.atomic
def _install_shipped_data() -> None:
    install_equipment_types()
    if install_library(shipped_lifts()):
        match_unmapped_entries()


@contextmanager
def _one_server_at_a_time() -> Iterator[None]:
    """Servers that share a PostgreSQL database may all start at once after an upgrade."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [LOCK_ID])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [LOCK_ID])
