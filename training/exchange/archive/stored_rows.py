"""Reads and writes a table's rows together with their parts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

from django.db import connection
from django.db.models import QuerySet

from training.exchange.archive.tables import ENTRIES, WORKOUTS, Table
from training.exchange.plain_inserts import Values, for_database, insert, insert_for_keys

# Values by column and lists of rows by part. A foreign key holds the key that this server uses.
Row = dict[str, Any]
Item = TypeVar("Item")

AT_ONCE = 500  # bounds the memory taken, and the parameters of a query


def in_batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    rest = iter(items)
    while batch := list(islice(rest, AT_ONCE)):
        yield batch


def read_rows(table: Table, query: QuerySet[Any]) -> Iterator[Row]:
    """Each also has its "pk" and its owner."""
    for rows in in_batches(query.values(*{"pk", table.owner}, *table.columns).iterator()):
        for part in table.parts:
            parts = part.model.objects.filter(**{f"{part.owner}__in": [row["pk"] for row in rows]})
            by_whole = defaultdict(list)
            for each in read_rows(part, parts.order_by(*part.model._meta.ordering, "pk")):
                by_whole[each[part.owner]].append(each)
            for row in rows:
                row[part.name] = by_whole[row["pk"]]
        yield from rows


def insert_rows(table: Table, owned: Sequence[tuple[Any, Row]]) -> list[Any]:
    """Takes each row with the key of its owner, and returns the keys of rows that need one."""
    if not (table.parts or table.is_numbered):
        insert(table.model, *_plainly(table, owned))
        return []
    if table in (WORKOUTS, ENTRIES):  # the others are few, and may need their models' defaults
        keys = insert_for_keys(table.model, *_plainly(table, owned))
    else:
        keys = _insert_models(table, owned)
    for part in table.parts:
        wholes = zip(keys, owned, strict=True)
        for batch in in_batches((pk, each) for pk, (_, row) in wholes for each in row[part.name]):
            insert_rows(part, batch)
    return keys


def _insert_models(table: Table, owned: Sequence[tuple[Any, Row]]) -> list[Any]:
    instances = [
        table.model(
            **{f"{table.owner}_id": owner},
            **{field.attname: row[name] for name, field in table.columns.items()},
        )
        for owner, row in owned
    ]
    if connection.features.can_return_rows_from_bulk_insert:
        table.model.objects.bulk_create(instances, batch_size=AT_ONCE)
    else:  # an old SQLite, where bulk_create does not tell the keys
        for instance in instances:
            instance.save(force_insert=True)
    return [instance.pk for instance in instances]


def _plainly(table: Table, owned: Sequence[tuple[Any, Row]]) -> tuple[list[str], list[Values]]:
    names = [table.owner, *table.columns]
    rows = ((owner, *contents(table, row)) for owner, row in owned)
    return names, for_database(table.model, names, rows)


def contents(table: Table, row: Row) -> list[Any]:
    """Its columns' values, without its parts."""
    return [row[name] for name in table.columns]
