"""Adds an archive's gyms, routines and programmes, unless the account has them."""

import json
from collections.abc import Hashable, Iterable, Mapping

from training.equipment.models import Gym
from training.exchange.archive.destination import Destination, Present
from training.exchange.archive.rules import check_programme
from training.exchange.archive.stored_rows import Row, contents, insert_rows
from training.exchange.archive.tables import EVENTS, GYMS, ITEMS, PROGRAMMES, ROUTINES
from training.log.models import Programme, Routine
from training.log.order import next_position
from training.log.programmes.editing import with_exercises
from training.log.programmes.text_file import read_definition


def add_gyms(into: Destination, rows: Iterable[Row]) -> None:
    present = Present(into.rows(GYMS), gym_identity)
    for row in rows:
        if steps := row["weights"].get("machine_steps"):
            row["weights"]["machine_steps"] = {into.slugs.get(k, k): v for k, v in steps.items()}
        if not (pk := present.claim(row)):
            row["is_current"] &= not into.athlete.gyms.filter(is_current=True).exists()
            [pk] = into.add(GYMS, [row])
        into.keys[Gym][row["id"]] = pk


def gym_identity(row: Row) -> Hashable:
    stock = frozenset((each["equipment"], each["quantity"]) for each in row["stock"])
    return row["name"], stock, json.dumps(row["weights"], sort_keys=True)


def add_routines(into: Destination, rows: Iterable[Row]) -> None:
    present = Present(into.rows(ROUTINES), _routine_identity)
    first_position = next_position(into.athlete.routines)
    for row in rows:
        if not (pk := present.claim(row)):
            row["position"] += first_position
            [pk] = into.add(ROUTINES, [row])
        into.keys[Routine][row["id"]] = pk


def _routine_identity(row: Row) -> Hashable:
    return row["name"], frozenset(tuple(contents(ITEMS, item)) for item in row["items"])


def add_programmes(into: Destination, rows: Iterable[Row]) -> None:
    present = Present(into.rows(PROGRAMMES), _programme_identity)
    for row in rows:
        for holder in (row, *(event["values"] for event in row["events"])):
            if "text" in holder:
                holder["text"] = _with_slugs(holder["text"], into.slugs)
        if pk := present.claim(row):
            _catch_up(into, into.athlete.programmes.get(pk=pk), row)
        else:
            row["is_running"] &= not into.athlete.programmes.filter(is_running=True).exists()
            [pk] = into.add(PROGRAMMES, [row])
        into.keys[Programme][row["id"]] = pk


def _programme_identity(row: Row) -> Hashable:
    """One that was started is known by that moment, however it has been edited since."""
    moments: list[Hashable] = sorted(event["at"] for event in row["events"])
    return moments[0] if moments else str(row["text"])


def _with_slugs(text: str, slugs: Mapping[str, str]) -> str:
    """Rewriting a text loses its comments, so one that needs no change is left alone."""
    is_affected = read_definition(text).exercises & slugs.keys()
    return with_exercises(text, slugs) if is_affected else text


def _catch_up(into: Destination, programme: Programme, row: Row) -> None:
    """A later archive brings later sessions, which have to be judged by the changes made since."""
    here = [dict(each) for each in programme.events.values("at", "kind", "values")]
    if here and (later := [event for event in row["events"] if event["at"] > here[-1]["at"]]):
        if any("text" in event["values"] for event in later):
            programme.text, programme.name = row["text"], row["name"]
            programme.save(update_fields=["text", "name"])
        check_programme(programme.text, here + later)
        insert_rows(EVENTS, [(programme.pk, event) for event in later])
        into.report.added[EVENTS] += len(later)
