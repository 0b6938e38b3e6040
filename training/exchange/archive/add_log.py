"""Adds an archive's workouts, and the imports that they came from."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from datetime import datetime
from itertools import count
from uuid import UUID, uuid4

from training.exchange.archive.destination import Destination, Present
from training.exchange.archive.stored_rows import AT_ONCE, Row, read_rows
from training.exchange.archive.tables import IMPORT_KEYS, IMPORTS, SETS, WORKOUTS
from training.log.models import ImportBatch, Set


def add_imports(into: Destination, rows: Iterable[Row]) -> None:
    present = Present(into.rows(IMPORTS), lambda row: (row["source"], row["created_at"]))
    for row in rows:
        # An account has one sample at most.
        sample = into.athlete.imports.filter(is_sample=True).first() if row["is_sample"] else None
        if not (pk := sample.pk if sample else present.claim(row)):
            [pk] = into.add(IMPORTS, [row])
            # Inserting it has put the present time there.
            into.athlete.imports.filter(pk=pk).update(created_at=row["created_at"])
        into.keys[ImportBatch][row["id"]] = pk


def add_workouts(into: Destination, rows: Iterable[Row]) -> None:
    has_open = into.athlete.workouts.filter(is_open=True).exists()
    # A set's id is unique on the whole server, where the file's may be another athlete's.
    # Consecutive ids fall on one page of the index, where random ones would touch them all.
    ids = count(uuid4().int)
    waiting, size = [], 0
    for row in _new_workouts(into, rows):
        row["is_open"] &= not has_open
        has_open |= row["is_open"]
        sets = _sets_of(row)
        for done in sets:
            new_id = UUID(int=next(ids))
            into.set_ids[done["id"]] = new_id
            done["id"] = new_id
        into.report.added[SETS] += len(sets)
        waiting.append(row)
        size += 1 + len(row["entries"]) + len(sets)
        if size >= 4 * AT_ONCE:
            into.add(WORKOUTS, waiting)
            waiting, size = [], 0
    into.add(WORKOUTS, waiting)


def _new_workouts(into: Destination, rows: Iterable[Row]) -> Iterator[Row]:
    workouts = into.athlete.workouts
    starts = dict(workouts.values_list("uuid", "started_at"))
    unclaimed = defaultdict[datetime, set[UUID]](set)
    for uuid, start in starts.items():
        unclaimed[start].add(uuid)
    deleted = set(into.athlete.tombstones.values_list("uuid", flat=True))
    samples = set(workouts.filter(batch__is_sample=True).values_list("batch", flat=True))
    for row in rows:
        uuid = row["uuid"]
        if uuid in starts:
            unclaimed[starts[uuid]].discard(uuid)
        elif uuid in deleted:
            into.report.deleted_workouts += 1
        elif twin := _twin(into, row, unclaimed[row["started_at"]]):
            unclaimed[row["started_at"]].remove(twin)
            into.workout_uuids[uuid] = twin
        elif row["batch"] not in samples:
            yield row


def _twin(into: Destination, row: Row, candidates: set[UUID]) -> UUID | None:
    """Two accounts that imported one app's file have the same workouts under different ids."""
    if candidates:
        same_start = into.athlete.workouts.filter(started_at=row["started_at"])
        for other in list(read_rows(WORKOUTS, same_start)):
            if other["uuid"] in candidates and _work_of(other) == _work_of(row):
                twin: UUID = other["uuid"]
                return twin
    return None


def _work_of(workout: Row) -> tuple[str, Counter[Hashable]]:
    figures = ("weight", "unit", "reps", "seconds", "metres")
    return workout["notes"], Counter(
        (entry["logged_as"], *(done[name] for name in figures))
        for entry in workout["entries"]
        for done in entry["sets"]
    )


def _sets_of(workout: Row) -> list[Row]:
    return [done for entry in workout["entries"] for done in entry["sets"]]


def add_import_keys(into: Destination, rows: Iterable[Row]) -> None:
    present = set(into.athlete.import_keys.values_list("batch", "start"))
    for row in rows:
        if (row["batch"], row["start"]) not in present:
            row["workout_uuid"] = into.workout_uuids.get(row["workout_uuid"], row["workout_uuid"])
            row["added_ids"] = list(_own_set_ids(into, row["added_ids"]))
            into.add(IMPORT_KEYS, [row])  # one at a time, since its "sets" can be large


def _own_set_ids(into: Destination, texts: list[str]) -> Iterator[str]:
    """Undoing the import deletes these sets, so no other athlete's may be among them."""
    own = Set.objects.filter(entry__workout__athlete=into.athlete)
    for text in texts:
        if new := into.set_ids.get(UUID(text)):
            yield str(new) if "-" in text else new.hex
        elif own.filter(pk=text).exists():
            yield text
