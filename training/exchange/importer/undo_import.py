"""Takes back one import."""

from uuid import UUID

from training.log.lock import writing_log
from training.log.models import Entry, ImportBatch, ImportKey, Set
from training.log.programmes.store import rebuild


def heirs_of(batch: ImportBatch) -> dict[UUID | None, ImportKey]:
    """By workout, the key of the next import that also held it."""
    later = batch.athlete.import_keys.filter(batch__gt=batch.pk).exclude(workout_uuid=None)
    return {key.workout_uuid: key for key in later.order_by("-batch_id")}


def undo_import(batch: ImportBatch) -> None:
    """What a later import also held passes to that import."""
    with writing_log(batch.athlete):
        heirs, added = heirs_of(batch), []
        for key in batch.keys.all():
            if heir := heirs.get(key.workout_uuid):
                heir.sets += key.sets
                heir.added_ids += key.added_ids
                heir.save()
            else:
                added += key.added_ids
        for pk, uuid in batch.workouts.values_list("pk", "uuid"):
            if uuid in heirs:
                batch.workouts.filter(pk=pk).update(batch=heirs[uuid].batch_id)
        _remove_sets(batch, added)
        batch.delete()
        rebuild(batch.athlete.programmes.exclude(summary={}))


def _remove_sets(batch: ImportBatch, ids: list[str]) -> None:
    sets = Set.objects.filter(entry__workout__athlete=batch.athlete).in_bulk(ids).values()
    for done in sets:
        done.delete()
    for entry in Entry.objects.in_bulk({done.entry_id for done in sets}).values():
        if not entry.sets.exists():
            entry.delete()
