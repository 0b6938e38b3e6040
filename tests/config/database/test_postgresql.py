import json

import pytest

from tests.support.databases import database_of, shell, used_installation
from tests.support.installation import POSTGRESQL

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not POSTGRESQL, reason="DATABASE_URL does not name a PostgreSQL server"),
]

PRINT_EVERY_TABLE = """
import json
from django.apps import apps
from django.db import connection

models = {m._meta.db_table: m for m in apps.get_models(include_auto_created=True)}
print(json.dumps({
    table: sorted(
        json.dumps(row, default=repr, sort_keys=True)
        for row in models[table]._base_manager.values_list()
    )
    for table in connection.introspection.table_names()
    if table != "django_migrations"
}))
"""
PRINT_NEXT_IDS = """
from tests.support.factories import EntryFactory

entry = EntryFactory()
print(entry.pk, entry.workout_id, entry.workout.athlete_id)
"""


def test_moving_from_sqlite_brings_every_table_and_the_next_ids(installation, tmp_path_factory):
    old = used_installation(tmp_path_factory.mktemp("old"))
    installation.run("move_from_sqlite", database_of(old))
    before, after = (json.loads(shell(each, PRINT_EVERY_TABLE)) for each in (old, installation))
    assert "123456" in str(before["log_set"])
    assert after == before
    assert shell(installation, PRINT_NEXT_IDS) == shell(old, PRINT_NEXT_IDS)

    again = installation.run("move_from_sqlite", database_of(old), check=False)
    assert "has athletes already" in again.stderr


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_backup_and_restore_point_to_pg_dump(installation, command):
    result = installation.run(command, "file", check=False)
    assert result.returncode == 1
    assert "pg_dump" in result.stderr
