"""Our own export, read back exactly: a 0 stays a 0, and an empty set stays a set."""

from collections import defaultdict
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from functools import cache
from itertools import groupby
from typing import NamedTuple

from training.exchange.cells.dates import Dates
from training.exchange.cells.numbers import Numbers
from training.exchange.cells.units import weight_unit
from training.exchange.errors import SkippedRow
from training.exchange.own_exercise_columns import DEFINITION_COLUMNS, defined_lift
from training.exchange.readers.rows import KINDS, is_yes, read_each
from training.exchange.tables.table import Row, Table
from training.exchange.values import OTHER_DETAIL, Answers, ParsedLog
from training.library.lift import Lift
from training.library.models import NAME_LENGTH
from training.log.models import Review
from training.log.whole_workout import WholeEntry, WholeSet, WholeWorkout

COUNTS = ("reps", "seconds", "superset", "exercise position", "workout number")
DEFINITION = [column.replace("_", " ") for column in DEFINITION_COLUMNS]
DETAILS = (
    "logged as",
    "date",
    "time known",
    "exercise position",
    "bodyweight included",
    "weight is total",
    "done at",
    "review",
    "workout number",
    *DEFINITION,
)
ROLES = {
    **{name: name for name in ("exercise", "kind", "weight", "unit", "reps", "seconds", "rpe")},
    **dict.fromkeys(DETAILS, OTHER_DETAIL),
    "started at": "date",
    "ended at": "end",
    "workout": "title",
    "metres": "distance",
    "superset": "superset",
    "notes": "notes",
    "exercise notes": "notes",
    "workout notes": "workout_notes",
}


class ExportedSet(NamedTuple):
    """A set, with the workout and the entry that it belongs to; those are still empty."""

    workout: WholeWorkout
    entry: WholeEntry
    done: WholeSet


def recognises(columns: list[str]) -> bool:
    return {"started at", "exercise", "logged as", "weight", "unit", "reps"} <= set(columns)


def read(table: Table, answers: Answers) -> ParsedLog:
    numbers = Numbers(table, "weight", "metres", "rpe", *COUNTS)
    dates = Dates(table, answers.dates, "started at", "ended at", "done at", "date")
    chosen_lift = cache(_chosen_lift)

    def whole(text: str) -> int | None:
        return (numbers.count(text) or 0) if text else None

    def read_workout(row: Row) -> WholeWorkout:
        day = dates.get(row["date"])
        return WholeWorkout(
            start=dates.required(row["started at"]),
            entries=(),
            title=_text(row["workout"]),
            notes=_text(row["workout notes"]),
            duration=dates.between(row["started at"], row["ended at"]),
            day=day.date() if isinstance(day, datetime) else day,
            time_known=is_yes(row["time known"] or "1"),
            number=whole(row["workout number"]) or 1,
        )

    def read_entry(row: Row) -> WholeEntry:
        if not (name := _text(row["logged as"] or row["exercise"])):
            raise SkippedRow("no exercise name")
        return WholeEntry(
            name=name,
            sets=(),
            notes=_text(row["exercise notes"]),
            superset=whole(row["superset"]),
            bodyweight_included=is_yes(row["bodyweight included"]),
            weight_is_total=is_yes(row["weight is total"]),
            position=whole(row["exercise position"]),
            chosen=chosen_lift(row["exercise"], *(row[column] for column in DEFINITION)),
        )

    def read_set(row: Row) -> WholeSet:
        return WholeSet(
            unit=weight_unit(row["unit"]),
            kind=KINDS.get(row["kind"].lower(), "normal"),
            weight=(numbers.signed(row["weight"]) or Decimal(0)) if row["weight"] else None,
            reps=whole(row["reps"]),
            seconds=whole(row["seconds"]),
            metres=(numbers.amount(row["metres"]) or Decimal(0)) if row["metres"] else None,
            rpe=numbers.rpe(row["rpe"]),
            notes=_text(row["notes"]),
            done_at=dates.timed(row["done at"]),
            review=row.get("review") if row["review"] in Review.values else None,
        )

    lines, skipped = read_each(
        table.rows, lambda row: ExportedSet(read_workout(row), read_entry(row), read_set(row))
    )
    by_key = defaultdict(list)
    for line in lines:
        by_key[line.workout.key].append(line)
    workouts, columns = list(map(_workout, by_key.values())), table.account(ROLES)
    return ParsedLog("Freshset", workouts, skipped, is_ours=True, columns=columns)


def _workout(lines: list[ExportedSet]) -> WholeWorkout:
    runs = groupby(lines, lambda line: line.entry)
    entries = (replace(entry, sets=tuple(line.done for line in run)) for entry, run in runs)
    return replace(lines[0].workout, entries=tuple(entries))


def _chosen_lift(name: str, *definition: str) -> Lift | None:
    cells = dict(zip(DEFINITION_COLUMNS, map(_text, definition), strict=True))
    return defined_lift(_text(name)[:NAME_LENGTH], cells) if _text(name) else None


def _text(cell: str) -> str:
    return cell.removeprefix("'")
