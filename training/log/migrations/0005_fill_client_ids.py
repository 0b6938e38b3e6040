import json
import uuid
from typing import Any

from django.db import migrations


def give_ids(apps: Any, schema_editor: Any) -> None:
    with schema_editor.connection.cursor() as cursor:
        for table in ("log_workout", "log_entry"):
            cursor.execute(f"SELECT id FROM {table}")
            rows = [(uuid.uuid4().hex, pk) for (pk,) in cursor.fetchall()]
            cursor.executemany(f"UPDATE {table} SET uuid = %s WHERE id = %s", rows)


def bury_deleted_sets(apps: Any, schema_editor: Any) -> None:
    tombstones = apps.get_model("log", "Tombstone").objects
    for deletion in apps.get_model("log", "Deletion").objects.all():
        sets = {row["pk"] for row in json.loads(deletion.rows) if row["model"] == "log.set"}
        for set_id in sets:
            tombstones.get_or_create(athlete_id=deletion.athlete_id, uuid=set_id)
        deletion.target = deletion.target or uuid.uuid4()
        deletion.save()


class Migration(migrations.Migration):
    """On its own, as PostgreSQL cannot alter a table in the transaction that updated its rows."""

    dependencies = [("log", "0004_client_ids")]

    operations = [
        migrations.RunPython(give_ids, migrations.RunPython.noop),
        migrations.RunPython(bury_deleted_sets, migrations.RunPython.noop),
    ]
