from typing import Any

from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from training.equipment.gyms import install_equipment_types
from training.library.install import install_library
from training.library.shipped import shipped_lifts
from training.log.mapping import match_unmapped_entries


def has_pending_migrations() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


class Command(migrate.Command):
    help = "Updates the database's tables, then the shipped equipment and exercises."

    def handle(self, *args: Any, **options: Any) -> None:
        super().handle(*args, **options)
        if options["plan"] or options["check_unapplied"] or has_pending_migrations():
            return
        install_equipment_types()
        if install_library(shipped_lifts()):
            match_unmapped_entries()
