"""Adds an archive's workouts, and the imports that they came from."""

from collections.abc import Iterable, Iterator
from itertools import count
from uuid import UUID, uuid4

from django.template.defaultfilters import date, pluralize

from training.exchange.archive import tables
from training.exchange.archive.destination import Destination, Present
from training.exchange.archive.own_workouts import OwnWorkout, OwnWorkouts, digest_of, sets_of
from training.exchange.archive.stored_rows import AT_ONCE, Row
from training.exchange.archive.tables import IMPORT_KEYS, IMPORTS, SETS, WORKOUTS
from training.log.models import Entry, ImportBatch, Set, Tombstone

LEFT_OUT = object()  # in place of the key of an import
LINKS = {"gym": tables.GYMS, "routine": tables.ROUTINES, "programme": tables.PROGRAMMES}


def add_imports(into: Destination, rows: Iterable[Row]) -> None:
    present = Present(into.rows(IMPORTS), lambda row: (row["source"], row["created_at"]))
    athlete = into.athlete
    for row in rows:
        pk = present.claim(row)
        # A sample goes only into an empty log, and only once.
        if row["is_sample"] and (
            athlete.workouts.exists() or athlete.imports.filter(is_sample=True).exists()
        ):
            pk = LEFT_OUT
        elif not pk:
            [pk] = into.add(IMPORTS, [row])
            # Inserting it has put the present time there.
            athlete.imports.filter(pk=pk).update(created_at=row["created_at"])
        into.keys[ImportBatch][row["id"]] = pk


def add_workouts(into: Destination, rows: Iterable[Row]) -> None:
    # A set's id is unique on the whole server, where the file's may be another athlete's.
    # Consecutive ids fall on one page of the index, where random ones would touch them all.
    ids = count(uuid4().int)
    deleted = set(into.athlete.tombstones.values_list("uuid", flat=True))
    waiting: list[Row] = []
    size = 0
    for row, own in OwnWorkouts(into).paired(r for r in rows if r["batch"] is not LEFT_OUT):
        if own:
            into.workout_uuids[row["uuid"]] = own.head["uuid"]
            _link_again(into, row, own)
            if own.digest == digest_of(row):
                into.report.same_workouts += 1
            elif into.takes(WORKOUTS, own.head["uuid"], *_described(row, own)):
                _give_set_ids(into, row, ids)
                _take(into, row, own, deleted)
        elif row["uuid"] in deleted:
            into.report.deleted_workouts += 1
        else:
            if row["is_open"]:
                is_second = any(each["is_open"] for each in waiting)
                row["is_open"] = not (is_second or into.athlete.workouts.filter(is_open=True))
            _give_set_ids(into, row, ids)
            set_count = len(sets_of(row))
            into.report.added[SETS] += set_count
            waiting.append(row)
            size += 1 + len(row["entries"]) + set_count
        if size >= 4 * AT_ONCE:
            into.add(WORKOUTS, waiting)
            waiting, size = [], 0
    into.add(WORKOUTS, waiting)


def _give_set_ids(into: Destination, row: Row, ids: Iterator[int]) -> None:
    for done in sets_of(row):
        new_id = UUID(int=next(ids))
        into.set_ids[done["id"]] = new_id
        done["id"] = new_id


def _described(row: Row, own: OwnWorkout) -> tuple[str, str]:
    here, there = own.set_count, len(sets_of(row))
    name = f"{own.head['title'] or 'Workout'}, {date(own.head['date'], 'j M Y')}"
    sets = f"{here} set{pluralize(here)}"
    if here == there:
        return name, f"{sets} in both, with other figures, times or notes"
    return name, f"{sets} here, {there} in the archive"


def _link_again(into: Destination, row: Row, own: OwnWorkout) -> None:
    """A gym, routine or programme that comes back gets the workouts that were its own."""
    links = {
        name: row[name]
        for name, table in LINKS.items()
        if own.head[name] is None and (table, row[name]) in into.new_plans
    }
    if "programme" in links:
        links |= {name: row[name] for name in ("programme_day", "joined_at")}
    if links:
        into.athlete.workouts.filter(pk=own.head["pk"]).update(**links)


def _take(into: Destination, row: Row, own: OwnWorkout, deleted: set[UUID]) -> None:
    """What it replaces gets tombstones, so that a phone cannot send it again."""
    pk = own.head["pk"]
    for entry in row["entries"]:
        if entry["uuid"] in deleted:
            entry["uuid"] = uuid4()
    gone = {
        *Set.objects.filter(entry__workout=pk).values_list("pk", flat=True),
        *Entry.objects.filter(workout=pk).values_list("uuid", flat=True),
    } - {entry["uuid"] for entry in row["entries"]}
    tombstones = (Tombstone(athlete=into.athlete, uuid=uuid) for uuid in gone)
    Tombstone.objects.bulk_create(tombstones, ignore_conflicts=True)
    row["is_open"] &= own.head["is_open"]
    into.overwrite(WORKOUTS, pk, row, keep=("uuid", "batch", *LINKS, "programme_day", "joined_at"))


def add_import_keys(into: Destination, rows: Iterable[Row]) -> None:
    present = set(into.athlete.import_keys.values_list("batch", "start"))
    waiting: list[Row] = []
    size = 0
    for row in rows:
        if row["batch"] is not LEFT_OUT and (row["batch"], row["start"]) not in present:
            row["workout_uuid"] = into.workout_uuids.get(row["workout_uuid"], row["workout_uuid"])
            row["added_ids"] = list(_own_set_ids(into, row["added_ids"]))
            waiting.append(row)
            size += 1 + len(row["sets"]) + len(row["added_ids"])
        if size >= 4 * AT_ONCE:
            into.add(IMPORT_KEYS, waiting)
            waiting, size = [], 0
    into.add(IMPORT_KEYS, waiting)


def _own_set_ids(into: Destination, texts: list[str]) -> Iterator[str]:
    """Undoing the import deletes these sets, so no other athlete's may be among them."""
    for text in texts:
        if new := into.set_ids.get(UUID(text)):
            yield str(new) if "-" in text else new.hex
        elif Set.objects.filter(pk=text, entry__workout__athlete=into.athlete).exists():
            yield text
