"""Adds an archive's gyms, routines and programmes, unless the account has them."""

import json
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from operator import itemgetter
from uuid import uuid4

from training.exchange.archive.destination import Destination, Present
from training.exchange.archive.rules import check_programme
from training.exchange.archive.stored_rows import Row, contents, insert_rows
from training.exchange.archive.tables import EVENTS, GYMS, ITEMS, PROGRAMMES, ROUTINES, Table
from training.log.models import Programme
from training.log.order import next_position
from training.log.programmes.editing import source_of, with_exercises
from training.log.programmes.text_file import read_definition


def _paired(
    into: Destination, table: Table, rows: list[Row], likeness: Callable[[Row], Hashable]
) -> Iterator[tuple[Row, Row | None]]:
    """Each with the account's version: the one with its uuid, or else one that is just like it."""
    own = {row["pk"]: row for row in into.rows(table)}
    uuids = {row["uuid"] for row in rows} - {None}
    by_uuid = Present((r for r in own.values() if r["uuid"] in uuids), itemgetter("uuid"))
    alike = Present((r for r in own.values() if r["uuid"] not in uuids), likeness)
    for row in rows:
        if not (pk := by_uuid.claim(row)) and (pk := alike.claim(row)) and row["uuid"]:
            # From now on the two are known as one, whichever is edited.
            table.rows_of(into.athlete).filter(pk=pk).update(uuid=row["uuid"])
        if pk:
            into.keys[table.model][row["id"]] = pk
        yield row, own.get(pk)


def _add(into: Destination, table: Table, row: Row) -> None:
    [pk] = into.add(table, [row | {"uuid": row["uuid"] or uuid4()}])
    into.keys[table.model][row["id"]] = pk
    into.new_plans.add((table, pk))


def add_gyms(into: Destination, rows: Iterable[Row]) -> None:
    gyms = list(rows)
    for row in gyms:
        if steps := row["weights"].get("machine_steps"):
            row["weights"]["machine_steps"] = {into.slugs.get(k, k): v for k, v in steps.items()}
    for row, own in _paired(into, GYMS, gyms, gym_identity):
        if not own:
            if into.is_new and row["is_current"]:
                into.athlete.gyms.update(is_current=False)
            row["is_current"] &= not into.athlete.gyms.filter(is_current=True).exists()
            _add(into, GYMS, row)
        elif gym_identity(own) != gym_identity(row) and _takes(into, GYMS, own, "Gym"):
            into.overwrite(GYMS, own["pk"], row, keep=("is_current",))


def _takes(into: Destination, table: Table, own: Row, noun: str) -> bool:
    return into.takes(table, own["uuid"], f"{noun} “{own['name']}”")


def gym_identity(row: Row) -> Hashable:
    stock = frozenset((each["equipment"], each["quantity"]) for each in row["stock"])
    return row["name"], stock, json.dumps(row["weights"], sort_keys=True)


def add_routines(into: Destination, rows: Iterable[Row]) -> None:
    first_position = next_position(into.athlete.routines)
    for row, own in _paired(into, ROUTINES, list(rows), _routine_identity):
        if not own:
            _add(into, ROUTINES, row | {"position": row["position"] + first_position})
        elif _routine_identity(own) != _routine_identity(row) and _takes(
            into, ROUTINES, own, "Routine"
        ):
            into.overwrite(ROUTINES, own["pk"], row, keep=("position", "in_rotation"))


def _routine_identity(row: Row) -> Hashable:
    return row["name"], frozenset(tuple(contents(ITEMS, item)) for item in row["items"])


def add_programmes(into: Destination, rows: Iterable[Row]) -> None:
    programmes = list(rows)
    for row in programmes:
        for holder in (row, *(event["values"] for event in row["events"])):
            if "text" in holder:
                holder["text"] = _with_slugs(holder["text"], into.slugs)
    for row, own in _paired(into, PROGRAMMES, programmes, _programme_identity):
        running = into.athlete.programmes.filter(is_running=True).first()
        row["is_running"] &= not running or bool(own and own["pk"] == running.pk)
        if not own:
            _add(into, PROGRAMMES, row)
        elif own["events"]:
            _catch_up(into, into.athlete.programmes.get(pk=own["pk"]), row)
        elif _was_started_from(row, own["text"]):
            into.overwrite(PROGRAMMES, own["pk"], row, keep=())
            into.report.added[EVENTS] += len(row["events"])
        elif _meaning(own["text"]) != _meaning(row["text"]) and _takes(
            into, PROGRAMMES, own, "Programme"
        ):
            into.overwrite(PROGRAMMES, own["pk"], row, keep=())


def _was_started_from(row: Row, text: str) -> bool:
    texts = (event["values"]["text"] for event in row["events"] if "text" in event["values"])
    return _meaning(text) in map(_meaning, texts)


def _meaning(text: str) -> str:
    """Without its comments and layout, which a move can lose."""
    return json.dumps(source_of(text), sort_keys=True, default=str)


def _programme_identity(row: Row) -> Hashable:
    """One that was started is known by that moment, however it has been edited since."""
    moments: list[Hashable] = sorted(event["at"] for event in row["events"])
    return moments[0] if moments else _meaning(row["text"])


def _with_slugs(text: str, slugs: Mapping[str, str]) -> str:
    """Rewriting a text loses its comments, so one that needs no change is left alone."""
    is_affected = read_definition(text).exercises & slugs.keys()
    return with_exercises(text, slugs) if is_affected else text


def _catch_up(into: Destination, programme: Programme, row: Row) -> None:
    """A later archive brings later sessions, which have to be judged by the changes made since."""
    here = [dict(each) for each in programme.events.values("at", "kind", "values")]
    if later := [event for event in row["events"] if event["at"] > here[-1]["at"]]:
        if any("text" in event["values"] for event in later):
            programme.text, programme.name = row["text"], row["name"]
            programme.save(update_fields=["text", "name"])
        check_programme(programme.text, here + later)
        insert_rows(EVENTS, [(programme.pk, event) for event in later])
        into.report.added[EVENTS] += len(later)
