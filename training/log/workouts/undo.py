"""Deletes that can be undone."""

from datetime import timedelta
from typing import Any

from django.core import serializers
from django.db import transaction
from django.db.models import Model
from django.utils import timezone

from training.athletes.models import Athlete
from training.log.models import Deletion, Entry, Set, Workout

KEPT_FOR = timedelta(days=7)


@transaction.atomic
def delete_undoably(athlete: Athlete, row: Workout | Entry | Set) -> Deletion:
    rows: list[Model] = [row]
    if isinstance(row, Workout):
        rows += [*row.entries.all(), *Set.objects.filter(entry__workout=row)]
    elif isinstance(row, Entry):
        rows += row.sets.all()
    Deletion.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
    deletion = athlete.deletions.create(
        label=str(row),
        rows=serializers.serialize("json", rows),
        set_id=row.pk if isinstance(row, Set) else None,
    )
    row.delete()
    return deletion


@transaction.atomic
def undo_deletion(deletion: Deletion) -> str:
    """Returns the URL of what came back. Raises IntegrityError if its parent has gone too."""
    rows = list(serializers.deserialize("json", deletion.rows))
    for row in rows:
        row.save()
    deletion.delete()
    restored: Any = rows[0].object
    return str((restored.entry if isinstance(restored, Set) else restored).get_absolute_url())


def offered_undo(athlete: Athlete, pk: str) -> Deletion | None:
    """The deletion that a page's `undo` parameter names."""
    return athlete.deletions.filter(pk=pk).first() if pk.isdecimal() and len(pk) < 19 else None
