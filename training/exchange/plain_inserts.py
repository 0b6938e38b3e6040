"""Inserts rows by plain SQL, because making a model of each would double an import's time."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import BooleanField, CharField, DecimalField, IntegerField, TextField

Values = Sequence[Any]

TAKEN_AS_THEY_ARE = (BooleanField, CharField, IntegerField, TextField)


def for_database(model: Any, names: Sequence[str], rows: Iterable[Values]) -> list[Values]:
    """Turns the values of those fields into what the database's driver takes."""
    converters = [
        (place, converter)
        for place, name in enumerate(names)
        if (converter := _converter(model._meta.get_field(name)))
    ]
    ready: list[Values] = []
    for row in map(list, rows):
        for place, converter in converters:
            if row[place] is not None:
                row[place] = converter(row[place])
        ready.append(row)
    return ready


def _converter(field: Any) -> Callable[[Any], Any] | None:
    if isinstance(field.target_field if field.is_relation else field, TAKEN_AS_THEY_ARE):
        return None
    # `connection` would look the database up for every value.
    converter = partial(field.get_db_prep_save, connection=connections[DEFAULT_DB_ALIAS])
    return cache(converter) if isinstance(field, DecimalField) else converter


def insert(model: Any, names: Sequence[str], rows: Sequence[Values]) -> None:
    """A field that is not named gets the database's default, and not the model's."""
    quoted = connection.ops.quote_name
    columns = ", ".join(quoted(model._meta.get_field(name).column) for name in names)
    marks = ", ".join("%s" for _ in names)
    if rows:
        with connection.cursor() as cursor:
            cursor.executemany(
                f"INSERT INTO {quoted(model._meta.db_table)} ({columns}) VALUES ({marks})", rows
            )


def insert_for_keys(model: Any, names: Sequence[str], rows: Sequence[Values]) -> list[int]:
    """Also returns the new rows' keys. The first field is their owner, whose log is locked."""
    insert(model, names, rows)
    owned = model.objects.filter(**{f"{names[0]}__in": {row[0] for row in rows}})
    return sorted(owned.order_by("-pk").values_list("pk", flat=True)[: len(rows)])
