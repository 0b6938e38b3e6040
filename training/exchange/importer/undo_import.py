"""Takes back one import."""

from collections import Counter
from uuid import UUID

from training.exchange.brought import take_back
from training.log.lock import writing_log
from training.log.models import Entry, ImportBatch, ImportKey, Set
from training.log.programmes.store import rebuild


def heirs_of(batch: ImportBatch) -> dict[UUID | None, ImportKey]:
    """By workout, the key of the next import that also held it."""
    later = batch.athlete.import_keys.filter(batch__gt=batch.pk).exclude(workout_uuid=None)
    return {key.workout_uuid: key for key in later.order_by("-batch_id")}


def undo_import(batch: ImportBatch) -> None:
    """What a later import also held passes to that import.

    Its own workouts go even if edited. All else stays if the lifter has used or changed it.
    """
    with writing_log(batch.athlete):
        batch.refresh_from_db(fields=["brought"])  # another undo may have passed things to it
        heirs = heirs_of(batch)
        for key in batch.keys.all():
            if heir := heirs.get(key.workout_uuid):
                heir.sets += key.sets
                heir.added_ids += key.added_ids
                heir.save()
            elif key.added_ids:
                _remove_added_sets(key)
        for pk, uuid in batch.workouts.values_list("pk", "uuid"):
            if uuid in heirs:
                batch.workouts.filter(pk=pk).update(batch=heirs[uuid].batch_id)
        later = list(batch.athlete.imports.filter(pk__gt=batch.pk).order_by("pk"))
        batch.delete()
        take_back(batch.athlete, batch.brought or {}, later)
        rebuild(batch.athlete.programmes.exclude(summary={}))


def _remove_added_sets(key: ImportKey) -> None:
    """Those that still have the figures which they came with."""
    brought = Counter((round(weight, 3), unit, count) for _, weight, unit, count in key.sets)
    sets = Set.objects.filter(entry__workout__athlete=key.athlete_id, pk__in=key.added_ids)
    entries = {done.entry_id for done in sets}
    for done in sets:
        figures = (float(done.weight or 0), done.unit, done.reps or done.seconds or 0)
        if brought[figures]:
            brought[figures] -= 1
            done.delete()
    for entry in Entry.objects.in_bulk(entries).values():
        if not entry.sets.exists():
            entry.delete()
