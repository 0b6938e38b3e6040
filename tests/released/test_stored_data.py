"""What a release stored still opens."""

import json
import tomllib
from collections import Counter
from uuid import UUID

import pytest
from django.urls import reverse

from tests.support.databases import database_of, execute, shell
from tests.support.installation import Installation
from tests.support.released import EDITED_SLUG, FIRST, RELEASES, SECOND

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
REWRITTEN = {
    ("log_deletion", "set_id"),  # moved: the test of undo finds it among the tombstones
    ("log_programme", "summary"),  # derived: test_commands.py checks what it comes to
}
UNDO_EVERYTHING = """
import time_machine
from django.test import Client
from django.urls import reverse
from training.log.models import Deletion

client = Client(headers={"Host": "localhost"})
for deletion in Deletion.objects.all():
    with time_machine.travel(deletion.created_at):
        client.force_login(deletion.athlete, "django.contrib.auth.backends.ModelBackend")
        client.post(reverse("undo", args=[deletion.pk]))
"""


@pytest.fixture(params=RELEASES, ids=str)
def release(request):
    return request.param


@pytest.fixture
def backup(release, tmp_path):
    return release.backup(tmp_path)


def tables_of(path):
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in execute(path, query)]


def lost_rows(released, upgraded):
    """By table, the released rows that are gone or differ in a released column."""
    lost = {}
    for table in tables_of(released):
        names = execute(released, f"SELECT name FROM pragma_table_info('{table}')")
        every_column = ", ".join(f"[{name}]" for (name,) in names if (table, name) not in REWRITTEN)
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


def test_a_changed_row_counts_as_lost_unless_it_was_shipped(tmp_path_factory):
    backup, changed = (FIRST.backup(tmp_path_factory.mktemp("backup")) for _ in range(2))
    execute(changed, "UPDATE log_set SET rpe = NULL")
    execute(changed, f"UPDATE library_exercise SET cue = 'Newer' WHERE id IN ({UNTOUCHED})")
    assert lost_rows(backup, changed).keys() == {"log_set"}
    execute(changed, "UPDATE library_exercise SET cue = 'Newer'")
    assert lost_rows(backup, changed).keys() == {"log_set", "library_exercise"}


def test_restoring_keeps_every_row(backup, tmp_path):
    installation = Installation(tmp_path, DATABASE_URL="")
    installation.run("restore", backup)
    assert lost_rows(backup, database_of(installation)) == {}


def test_migrating_keeps_every_row_and_deletions_can_be_undone(release, backup, tmp_path_factory):
    installation = release.installation(tmp_path_factory.mktemp("upgraded"))
    database = database_of(installation)
    installation.run("migrate")
    assert lost_rows(backup, database) == {}

    deletions = [json.loads(rows) for (rows,) in execute(backup, "SELECT rows FROM log_deletion")]
    deleted_sets = {(UUID(row["pk"]).hex,) for row, *_ in deletions if row["model"] == "log.set"}
    assert set() < deleted_sets < set(execute(database, "SELECT uuid FROM log_tombstone"))

    shell(installation, UNDO_EVERYTHING)
    deleted = Counter(row["model"].replace(".", "_") for rows in deletions for row in rows)
    assert deleted.keys() == {"log_workout", "log_entry", "log_set"}
    for table, count in deleted.items():
        query = f"SELECT id FROM {table}"
        assert len(execute(database, query)) == len(execute(backup, query)) + count, table


def test_a_programme_file_loads_and_runs_with_its_edits(client):
    path = SECOND.file("programme.toml")
    with path.open("rb") as file:
        page = client.post(reverse("programmes"), {"file": file}, follow=True)
    client.post(page.request["PATH_INFO"], {each.html_name: "60" for each in page.context["form"]})
    programme = page.context["programme"]
    saved = client.get(reverse("programme-file", args=[programme.pk])).text
    assert tomllib.loads(saved) == tomllib.loads(path.read_text())

    client.post(reverse("programme-steer", args=[programme.pk]), {"do": "skip:0"})
    session = client.get("/api/programme").json()
    rows = [each for each in session["exercises"][2]["targets"] if each["kind"] != "warmup"]
    assert session["name"] == "GZCLP: Press day"
    assert [(each["weight"], each["reps"]) for each in rows] == [(60, 12)] * 4
