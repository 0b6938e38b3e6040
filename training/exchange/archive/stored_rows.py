"""Reads and writes a table's rows together with their parts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import QuerySet

from training.exchange.archive.tables import Table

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
        _insert_plainly(table, owned)
        return []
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
    keys = [instance.pk for instance in instances]
    for part in table.parts:
        wholes = zip(keys, owned, strict=True)
        for batch in in_batches((pk, each) for pk, (_, row) in wholes for each in row[part.name]):
            insert_rows(part, batch)
    return keys


def _insert_plainly(table: Table, owned: Sequence[tuple[Any, Row]]) -> None:
    """Plain SQL, because making a model of every set would double an import's time."""
    database = connections[DEFAULT_DB_ALIAS]  # `connection` would look it up for every value
    quoted, fields = database.ops.quote_name, table.columns.values()
    columns = [table.model._meta.get_field(table.owner).column, *(each.column for each in fields)]
    statement = (
        f"INSERT INTO {quoted(table.model._meta.db_table)} ({', '.join(map(quoted, columns))}) "
        f"VALUES ({', '.join('%s' for _ in columns)})"
    )
    values = [
        (owner, *(field.get_db_prep_save(row[field.name], database) for field in fields))
        for owner, row in owned
    ]
    with database.cursor() as cursor:
        cursor.executemany(statement, values)


def contents(table: Table, row: Row) -> list[Any]:
    """For comparing two rows without parts."""
    return [row[name] for name in table.columns]
