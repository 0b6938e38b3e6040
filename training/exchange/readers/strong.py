"""Strong's English exports, from 2017 on."""

from collections import defaultdict

from training.exchange.cells.dates import Dates
from training.exchange.cells.durations import read_duration
from training.exchange.cells.numbers import Numbers
from training.exchange.cells.units import metres_per, unit_in, unit_question, weight_unit
from training.exchange.errors import SkippedRow
from training.exchange.readers.rows import SetRow, gather, with_line_breaks
from training.exchange.table import Row, Table
from training.exchange.values import Answers, ParsedLog, ParsedSet

WEIGHTS = ("weight (kg)", "weight (lbs)", "weight (lb)", "kg", "lbs", "lb", "weight")
DISTANCES = ("distance (meters)", "distance (km)", "distance (miles)", "km", "mi", "distance")
KINDS = {"w": "warmup", "warm_up": "warmup", "d": "drop", "drop_set": "drop"}
KINDS |= {"f": "failure", "failure": "failure"}
NOT_SETS = {"rest timer": "a rest timer", "note": "a note, kept with its exercise's sets"}


def recognises(columns: list[str]) -> bool:
    required = {"date", "exercise name", "set order", "reps"}
    return required <= set(columns) and any(name in columns for name in WEIGHTS)


def read(table: Table, answers: Answers) -> ParsedLog:
    weight, distance = table.first_of(*WEIGHTS), table.first_of(*DISTANCES) or "distance"
    duration = table.first_of("duration", "workout duration", "duration (sec)")
    numbers = Numbers(table, weight, distance, "reps", "seconds", "rpe", "set order")
    dates = Dates(table, answers.dates, "date")
    file_unit = answers.unit if weight == "weight" else unit_in(weight)
    loads = [numbers.get(row[weight]) for row in table.rows if not row["weight unit"]]
    if not file_unit and any(loads):
        raise unit_question(loads)
    notes = _note_rows(table.rows)

    def read_row(row: Row) -> SetRow:
        order = row["set order"].lower()
        if order in NOT_SETS:
            raise SkippedRow(NOT_SETS[order])
        start = dates.required(row["date"])
        unit = weight_unit(row["weight unit"] or file_unit or "kg")
        if order not in KINDS:
            numbers.amount(order)  # any other word is a row that we do not know
        # Where the file names no unit of distance, it goes with the unit of weight.
        implied = {"kg": "km", "lb": "mi"}[unit] if distance == "distance" else unit_in(distance)
        return SetRow(
            start=start,
            exercise=row["exercise name"],
            title=row["workout name"],
            duration=read_duration(row[duration]),
            workout_notes=with_line_breaks(row["workout notes"]),
            exercise_notes=with_line_breaks(notes.get((row["date"], row["exercise name"]), "")),
            done=ParsedSet(
                unit=unit,
                kind=KINDS.get(order, "normal"),
                weight=numbers.signed(row[weight]),
                reps=numbers.count(row["reps"]),
                seconds=round(numbers.amount(row["seconds"]) or 0) or None,
                metres=numbers.amount(row[distance], metres_per(row["distance unit"] or implied)),
                rpe=numbers.rpe(row["rpe"]),
                notes=with_line_breaks(row["notes"]),
            ),
        )

    copies = _repeated_lines(table.rows, weight)
    workouts, skipped = gather((row for row in table.rows if row.line not in copies), read_row)
    if copies:
        skipped["an extra copy of a workout that the file repeats"] = sorted(copies)
    return ParsedLog("Strong", workouts, skipped)


def _note_rows(rows: list[Row]) -> dict[tuple[str, str], str]:
    notes = defaultdict(list)
    for row in rows:
        if row["set order"].lower() == "note":
            notes[row["date"], row["exercise name"]].append(row["notes"])
    return {key: "\n".join(texts) for key, texts in notes.items()}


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
