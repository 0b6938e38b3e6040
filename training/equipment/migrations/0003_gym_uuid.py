from typing import Any
from uuid import uuid4

from django.db import migrations, models


def give_each_its_own(apps: Any, schema_editor: Any) -> None:
    """Adding the column has given every row the same one."""
    for name in ["gym"]:
        rows = apps.get_model("equipment", name).objects.using(schema_editor.connection.alias)
        for pk in list(rows.values_list("pk", flat=True)):
            rows.filter(pk=pk).update(uuid=uuid4())


class Migration(migrations.Migration):
    dependencies = [("equipment", "0002_gym_weights")]

    operations = [
        migrations.AddField(
            "gym", "uuid", models.UUIDField(null=True, default=uuid4, editable=False)
        ),
        migrations.RunPython(give_each_its_own, migrations.RunPython.noop),
    ]
