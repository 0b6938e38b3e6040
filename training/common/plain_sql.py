"""For the few statements that every page or every set makes.

The ORM takes several times longer to compile a small query than the database takes to answer it.
"""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import connection


def run_sql(sql: str, *params: object) -> list[tuple[Any, ...]]:
    """Returns the rows, if there are any, without the ORM's conversions."""
    with connection.cursor() as cursor:
        cursor.execute(sql, [_as_stored(each) for each in params])
        return cursor.fetchall() if cursor.description else []


def _as_stored(value: object) -> Any:
    if isinstance(value, datetime):
        return connection.ops.adapt_datetimefield_value(value)
    return value.hex if isinstance(value, UUID) else value
