"""How the database's tables stand to this version's migrations."""

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

Migrations = set[tuple[str, str]]  # (app, name)


def known_migrations() -> Migrations:
    return set(MigrationLoader(None).disk_migrations)


def applied_migrations() -> Migrations:
    return set(MigrationRecorder(connection).applied_migrations())


def pending_migrations() -> Migrations:
    return known_migrations() - applied_migrations()
