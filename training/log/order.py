"""Order and supersets, for the entries of a workout and the items of a routine alike."""

from typing import Any

from django.db import transaction
from django.db.models import Max

from training.log.models import Entry, Routine, RoutineItem


def next_position(rows: Any) -> int:
    last: int | None = rows.aggregate(last=Max("position"))["last"]
    return 0 if last is None else last + 1


@transaction.atomic
def move(row: Entry | RoutineItem | Routine, siblings: Any, step: int) -> None:
    rows = list(siblings.all())
    place = rows.index(row)
    rows.insert(max(0, place + step), rows.pop(place))
    for position, each in enumerate(rows):
        each.position = position
    siblings.bulk_update(rows, ["position"])


@transaction.atomic
def toggle_superset(row: Entry | RoutineItem, siblings: Any) -> None:
    """Joins the row and the next one, or parts them if they are joined."""
    rows = list(siblings.all())
    place = rows.index(row)
    # joined[i] says that row i goes with the row before it.
    joined = [
        i > 0 and each.superset is not None and each.superset == rows[i - 1].superset
        for i, each in enumerate(rows)
    ] + [False]
    joined[place + 1] = place + 1 < len(rows) and not joined[place + 1]
    group = 0
    for i, each in enumerate(rows):
        group += joined[i + 1] and not joined[i]
        each.superset = group if joined[i] or joined[i + 1] else None
    siblings.bulk_update(rows, ["superset"])


def arrange(row: Entry | RoutineItem, siblings: Any, action: str) -> None:
    if action == "superset":
        toggle_superset(row, siblings)
    elif action in ("up", "down"):
        move(row, siblings, -1 if action == "up" else 1)
