"""Order and supersets, for the entries of a workout and the items of a routine alike."""

from collections.abc import Sequence
from itertools import cycle, groupby, pairwise
from string import ascii_uppercase
from typing import Any, TypeVar

from django.db.models import Max

from training.log.models import Entry, Routine, RoutineItem, Set

Row = TypeVar("Row", Entry, RoutineItem)
Movable = TypeVar("Movable", Entry, RoutineItem, Routine, Set)


def next_position(rows: Any) -> int:
    last: int | None = rows.aggregate(last=Max("position"))["last"]
    return 0 if last is None else last + 1


def moved(rows: Sequence[Movable], row: Movable, step: int) -> list[Movable]:
    others = [each for each in rows if each != row]
    others.insert(max(0, rows.index(row) + step), row)
    return others


def store_order(rows: Sequence[Movable]) -> None:
    for position, row in enumerate(rows):
        if row.position != position:
            row.position = position
            row.save(update_fields=["position"])


def put_set_at(done: Set, place: int) -> None:
    """After that many of its exercise's other sets."""
    others = list(done.entry.sets.exclude(pk=done.pk))
    store_order([*others[:place], done, *others[place:]])


def joins_of(rows: Sequence[Row]) -> list[bool]:
    """For each row, whether it is in a superset with the next."""
    groups = [*(row.superset for row in rows), None]
    return [group is not None and group == following for group, following in pairwise(groups)]


def superset_letters(groups: Sequence[int | None]) -> list[str]:
    """For each row, its superset's letter. A row with no partner beside it has none."""
    letters, found = cycle(ascii_uppercase), list[str]()
    for group, run in groupby(groups):
        size = len(list(run))
        found += [next(letters) if group is not None and size > 1 else ""] * size
    return found


def store_joins(rows: Sequence[Row], joins: Sequence[bool]) -> None:
    """Numbers the supersets anew. A row that is joined to no neighbour is in none."""
    group, follows = 0, False
    for row, is_joined in zip(rows, joins, strict=True):
        leads = is_joined and row != rows[-1]
        group += leads and not follows
        superset = group if leads or follows else None
        if row.superset != superset:
            row.superset = superset
            row.save(update_fields=["superset"])
        follows = leads


def arrange(rows: Sequence[Row]) -> None:
    """Stores them in this order, and dissolves a superset that has only one exercise left."""
    store_order(rows)
    store_joins(rows, joins_of(rows))


def join_to_next(rows: Sequence[Row], row: Row, is_joined: bool) -> None:
    joins = joins_of(rows)
    joins[rows.index(row)] = is_joined
    store_joins(rows, joins)
