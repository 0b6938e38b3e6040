"""For the few queries that nearly every page makes."""

from collections.abc import Callable, Hashable
from datetime import UTC, datetime, time, timedelta
from functools import lru_cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import QuerySet

Row = tuple[Any, ...]
Build = Callable[..., QuerySet[Any, Any]]


def rows_of(build: Build, *arguments: Hashable) -> list[Row]:
    """Like `list(build(*arguments))` for a `values_list`, but writes its SQL only once.

    Django takes several times as long to write such a query as to run it. Rows are never cached.
    """
    compiler, sql, parameters = _compiled(build, *arguments)
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return [tuple(row) for row in compiler.results_iter([cursor.fetchall()])]


@lru_cache(maxsize=256)
def _compiled(build: Build, *arguments: Hashable) -> tuple[Any, str, Any]:
    compiler = build(*arguments).query.get_compiler(DEFAULT_DB_ALIAS)
    sql, parameters = compiler.as_sql()
    return compiler, sql, parameters


def whole_days(since: datetime, until: datetime) -> tuple[datetime, datetime]:
    """A range that holds the given one and stays the same all day, as its SQL then does."""
    first, last = (datetime.combine(each.astimezone(UTC), time(), UTC) for each in (since, until))
    return first, last + timedelta(days=1)
