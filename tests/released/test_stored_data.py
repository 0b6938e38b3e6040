"""What a release stored still opens."""

import pytest

from tests.support.databases import database_of, execute, shell
from tests.support.installation import Installation
from tests.support.released import EDITED_SLUG, released_backup, released_installation

UNTOUCHED = f"SELECT id FROM library_exercise WHERE owner_id IS NULL AND slug != '{EDITED_SLUG}'"
# The rows that an upgrade of the shipped library may rewrite, and the columns that it may not.
SHIPPED = {
    "library_exercise": (f"id IN ({UNTOUCHED})", "id, slug, owner_id"),
    "library_engagement": (f"exercise_id IN ({UNTOUCHED})", None),
    "library_alias": (f"exercise_id IN ({UNTOUCHED})", None),
    "library_exercise_equipment": (f"exercise_id IN ({UNTOUCHED})", None),
    "library_revision": ("owner_id IS NULL", "id"),
    "equipment_equipmenttype": ("TRUE", "slug"),
}
# Columns whose values have moved. The last test finds them in their new place.
MOVED = {("log_deletion", "set_id")}
UNDO_EVERYTHING = """
import time_machine
from django.test import Client
from django.urls import reverse
from training.athletes.models import Athlete

ada = Athlete.objects.get(username="ada")
client = Client(headers={"Host": "localhost"})
for deletion in ada.deletions.all():
    with time_machine.travel(deletion.created_at):
        client.force_login(ada, "django.contrib.auth.backends.ModelBackend")
        client.post(reverse("undo", args=[deletion.pk]))
"""


@pytest.fixture
def backup(tmp_path):
    return released_backup(tmp_path)


def tables_of(path):
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in execute(path, query)]


def lost_rows(released, upgraded):
    """By table, the released rows that are gone or differ in a released column."""
    lost = {}
    for table in tables_of(released):
        names = execute(released, f"SELECT name FROM pragma_table_info('{table}')")
        every_column = ", ".join(f"[{name}]" for (name,) in names if (table, name) not in MOVED)
        is_shipped, lasting_columns = SHIPPED.get(table, ("FALSE", None))
        promises = [(every_column, f"NOT ({is_shipped})")]
        if lasting_columns:
            promises.append((lasting_columns, is_shipped))
        for columns, condition in promises:
            query = f"SELECT {columns} FROM {table}"
            before = set(execute(released, f"{query} WHERE {condition}"))
            if missing := before - set(execute(upgraded, query)):
                lost[table] = missing
    return lost


def test_the_backup_uses_every_table(backup):
    assert [t for t in tables_of(backup) if not execute(backup, f"SELECT 1 FROM {t}")] == []


def test_a_changed_row_counts_as_lost_unless_it_was_shipped(backup, tmp_path_factory):
    changed = released_backup(tmp_path_factory.mktemp("changed"))
    execute(changed, "UPDATE log_set SET rpe = NULL")
    execute(changed, f"UPDATE library_exercise SET cue = 'Newer' WHERE id IN ({UNTOUCHED})")
    assert lost_rows(backup, changed).keys() == {"log_set"}
    execute(changed, "UPDATE library_exercise SET cue = 'Newer'")
    assert lost_rows(backup, changed).keys() == {"log_set", "library_exercise"}


def test_restoring_keeps_every_row(backup, tmp_path):
    installation = Installation(tmp_path, DATABASE_URL="")
    installation.run("restore", backup)
    assert lost_rows(backup, database_of(installation)) == {}


def test_migrating_keeps_every_row_and_deletions_can_be_undone(backup, tmp_path_factory):
    installation = released_installation(tmp_path_factory.mktemp("upgraded"))
    database = database_of(installation)
    installation.run("migrate")
    assert lost_rows(backup, database) == {}

    deleted_sets = execute(backup, "SELECT set_id FROM log_deletion WHERE set_id IS NOT NULL")
    assert set(deleted_sets) < set(execute(database, "SELECT uuid FROM log_tombstone"))

    shell(installation, UNDO_EVERYTHING)
    for table, deleted in {"log_workout": 1, "log_entry": 2, "log_set": 4}.items():
        query = f"SELECT id FROM {table}"
        assert len(execute(database, query)) == len(execute(backup, query)) + deleted, table
