"""Takes back an edit of routines or programmes. A receipt keeps what the edit changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple
from uuid import UUID, uuid4

from training.athletes.models import Athlete
from training.library.models import Exercise
from training.log.lock import writing_log
from training.log.models import ProgrammeEvent, Receipt, RoutineItem
from training.log.programmes.store import rebuild

WRITTEN_FIELDS = ("routine_id", "exercise_id", "sets", "rep_min", "rep_max", "lines")
PLACE_FIELDS = ("position", "superset")

Row = dict[str, Any]


class Stored(NamedTuple):
    routines: set[int]
    rows: dict[int, Row]
    texts: dict[int, str]  # of the programmes
    events: set[int]


@contextmanager
def undoable(athlete: Athlete, **notes: Any) -> Iterator[Receipt]:
    """Around an edit. Its receipt also keeps the `notes`, such as what to say beside Undo."""
    with writing_log(athlete):
        receipt, before = Receipt(athlete=athlete, change=uuid4(), answer=notes), _stored(athlete)
        yield receipt
        after = _stored(athlete)
        rows = ((before.rows.get(pk), after.rows.get(pk)) for pk in before.rows | after.rows)
        texts = ((pk, text, after.texts[pk]) for pk, text in before.texts.items())
        receipt.answer["edit"] = {
            "routines": sorted(after.routines - before.routines),
            "rows": [(old, new) for old, new in rows if old != new],
            "texts": [(pk, old, new) for pk, old, new in texts if old != new],
            "events": sorted(after.events - before.events),
        }
        receipt.save()


def _stored(athlete: Athlete) -> Stored:
    items = RoutineItem.objects.filter(routine__athlete=athlete)
    events = ProgrammeEvent.objects.filter(programme__athlete=athlete)
    return Stored(
        set(athlete.routines.values_list("pk", flat=True)),
        {row["pk"]: dict(row) for row in items.values("pk", *WRITTEN_FIELDS, *PLACE_FIELDS)},
        dict(athlete.programmes.values_list("pk", "text")),
        set(events.values_list("pk", flat=True)),
    )


def edit_to_undo(athlete: Athlete, change: str) -> Receipt | None:
    """The receipt with that id, until the next workout starts."""
    try:
        receipt = athlete.receipts.filter(change=UUID(change), answer__has_key="edit").first()
    except ValueError:
        return None
    if not receipt or athlete.workouts.filter(started_at__gt=receipt.created_at).exists():
        return None
    return receipt if can_undo(receipt) else None


def can_undo(receipt: Receipt) -> bool:
    """Not if a programme that it rewrote was edited again, or what a row needs has been deleted."""
    athlete, edit = receipt.athlete, receipt.answer["edit"]
    rows = [old for old, _ in edit["rows"] if old]
    exercises, routines = ({row[name] for row in rows} for name in ("exercise_id", "routine_id"))
    return (
        all(athlete.programmes.filter(pk=pk, text=new).exists() for pk, _, new in edit["texts"])
        and Exercise.objects.filter(pk__in=exercises).count() == len(exercises)
        and athlete.routines.filter(pk__in=routines).count() == len(routines)
    )


def undo_edit(receipt: Receipt) -> None:
    athlete, edit = receipt.athlete, receipt.answer["edit"]
    with writing_log(athlete):
        for old, new in edit["rows"]:
            _restore_row(old, new)
        athlete.routines.filter(pk__in=edit["routines"]).delete()
        for pk, old, _ in edit["texts"]:
            athlete.programmes.filter(pk=pk).update(text=old)
        programmes = list(athlete.programmes.filter(events__in=edit["events"]).distinct())
        ProgrammeEvent.objects.filter(programme__in=programmes, pk__in=edit["events"]).delete()
        rebuild(programmes)
        receipt.delete()


def _restore_row(old: Row | None, new: Row | None) -> None:
    """A row that has been rewritten since stays as it is."""
    if old and new:
        untouched = RoutineItem.objects.filter(**{n: new[n] for n in ("pk", *WRITTEN_FIELDS)})
        untouched.update(**{name: value for name, value in old.items() if value != new[name]})
    elif old:
        RoutineItem.objects.create(**old)
    elif new:
        RoutineItem.objects.filter(pk=new["pk"]).delete()
