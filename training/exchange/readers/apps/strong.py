"""Strong, from 2017 on and in any language."""

from collections import defaultdict

from training.exchange.cells.dates import Dates
from training.exchange.cells.durations import read_duration
from training.exchange.cells.numbers import Numbers
from training.exchange.cells.shorthand import take_units
from training.exchange.cells.units import (
    USUAL_DISTANCE,
    metres_per,
    unit_for,
    unit_in,
    weight_unit,
    weight_unit_in,
)
from training.exchange.errors import SkippedRow
from training.exchange.readers.apps.strong_languages import NOTE, REST, english_columns, set_kinds
from training.exchange.readers.rows import ParsedRow, gather, with_line_breaks
from training.exchange.tables.table import Row, Table
from training.exchange.values import Answers, ParsedLog
from training.log.whole_workout import WholeSet

WEIGHTS = ("weight (kg)", "weight (lbs)", "weight (lb)", "kg", "lbs", "lb", "weight")
DISTANCES = ("distance (meters)", "distance (km)", "distance (miles)", "km", "mi", "distance")
ROLES = {
    "workout #": "session",
    "date": "date",
    "workout name": "title",
    "exercise name": "exercise",
    "set order": "set_number",
    "weight unit": "unit",
    "reps": "reps",
    "distance unit": "unit",
    "seconds": "seconds",
    "rpe": "rpe",
    "notes": "notes",
    "workout notes": "workout_notes",
}


def recognises(columns: list[str]) -> bool:
    return _is_english(columns) or bool(english_columns(columns))


def _is_english(columns: list[str]) -> bool:
    required = {"date", "exercise name", "set order", "reps"}
    return required <= set(columns) and any(name in columns for name in WEIGHTS)


def read(table: Table, answers: Answers) -> ParsedLog:
    if not _is_english(table.columns):
        table.rename(english_columns(table.columns))
    weight, distance = table.first_of(*WEIGHTS), table.first_of(*DISTANCES) or "distance"
    duration = table.first_of("duration", "workout duration", "duration (sec)")
    take_units(table, weight)
    unit_column = f"{weight} unit"
    numbers = Numbers(table, weight, distance, "reps", "seconds", "rpe")
    dates = Dates(table, answers.dates, "date")
    bare = (numbers.get(row[weight]) for row in table.rows if not row[unit_column])
    file_unit = weight_unit_in(weight) or unit_for(bare, answers.unit)
    distance_unit = "" if distance == "distance" else unit_in(distance)
    kinds = set_kinds(
        table, lambda row: any(numbers.get(row[c]) for c in (weight, "reps", distance))
    )
    notes = _exercise_notes([row for row in table.rows if kinds.get(row["set order"]) == NOTE])

    def read_row(row: Row) -> ParsedRow:
        kind = kinds.get(row["set order"], "normal")
        if kind in (REST, NOTE):
            raise SkippedRow(kind)
        start = dates.required(row["date"])
        unit = weight_unit(row.get(unit_column) or row.get("weight unit") or file_unit)
        metres = metres_per(row.get("distance unit") or distance_unit or USUAL_DISTANCE[unit])
        return ParsedRow(
            start=start,
            exercise=row["exercise name"],
            title=row["workout name"],
            duration=read_duration(row[duration]),
            workout_notes=row["workout notes"],
            exercise_notes=notes.get((row["date"], row["exercise name"]), ""),
            done=WholeSet(
                unit=unit,
                kind=kind,
                weight=numbers.signed(row[weight]),
                reps=numbers.count(row["reps"]),
                seconds=numbers.rounded(row["seconds"]),
                metres=numbers.amount(row[distance], metres),
                rpe=numbers.rpe(row["rpe"]),
                notes=with_line_breaks(row["notes"]),
            ),
        )

    copies = _repeated_lines(table.rows, weight)
    workouts, skipped = gather((row for row in table.rows if row.line not in copies), read_row)
    if copies:
        skipped["an extra copy of a workout that the file repeats"] = sorted(copies)
    columns = table.account(ROLES | {weight: "weight", distance: "distance", duration: "length"})
    return ParsedLog("Strong", workouts, skipped, columns=columns)


def _exercise_notes(note_rows: list[Row]) -> dict[tuple[str, str], str]:
    notes = defaultdict(list)
    for row in note_rows:
        notes[row["date"], row["exercise name"]].append(row["notes"])
    return {key: "\n".join(dict.fromkeys(texts)) for key, texts in notes.items()}


def _repeated_lines(rows: list[Row], weight: str) -> set[int]:
    """Strong sometimes writes a whole workout two to four times under one timestamp."""
    by_date = defaultdict(list)
    for row in rows:
        by_date[row["date"]].append(row)
    lines: set[int] = set()
    for workout in by_date.values():
        sets = [(r["exercise name"], r["set order"], r[weight], r["reps"]) for r in workout]
        # Equal warm-ups have no numbers to tell them apart, and are real sets.
        if any(order.isdecimal() for _, order, _, _ in sets):
            copies = next(n for n in (4, 3, 2, 1) if sets[: len(sets) // n] * n == sets)
            lines.update(row.line for row in workout[len(sets) // copies :])
    return lines
