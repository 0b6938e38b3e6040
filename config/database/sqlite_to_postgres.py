"""Copies every row of a SQLite database into PostgreSQL.

`dumpdata` and `loaddata` would cut times to milliseconds, clash with the shipped library that
`migrate` installs, and hand out the ids of deleted rows again.
"""

from pathlib import Path

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.models import Model
from django.db.utils import ConnectionHandler

SOURCE = "source"


@transaction.atomic  # foreign keys are checked at the commit, so tables may come in any order
def copy_database(path: Path) -> int:
    """Replaces all that PostgreSQL holds. Both sides must be migrated. Returns the rows copied."""
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": path}
    connections[SOURCE] = ConnectionHandler({"default": {}, SOURCE: sqlite})[SOURCE]
    models = [m for m in apps.get_models(include_auto_created=True) if not m._meta.proxy]
    tables = [model._meta.db_table for model in models]
    try:
        connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
        rows = sum(map(_copy_table, models))
        _copy_sequences(tables)
        return rows
    finally:
        connections[SOURCE].close()


def _copy_table(model: type[Model]) -> int:
    """Not `bulk_create`, which would set every `auto_now_add` field to now."""
    fields, quote = model._meta.concrete_fields, connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    statement = f"COPY {quote(model._meta.db_table)} ({columns}) FROM STDIN"
    rows = model._base_manager.using(SOURCE).order_by().values_list(*(f.attname for f in fields))
    target = connections["default"]
    with target.cursor() as cursor, target.wrap_database_errors, cursor.copy(statement) as copy:
        for row in rows.iterator():
            values = zip(fields, row, strict=True)
            copy.write_row([field.get_db_prep_save(value, target) for field, value in values])
    return rows.count()


def _copy_sequences(tables: list[str]) -> None:
    with connections[SOURCE].cursor() as source, connection.cursor() as target:
        source.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0")
        for table, last_id in source.fetchall():
            if table in tables:
                target.execute(
                    "SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last_id]
                )
