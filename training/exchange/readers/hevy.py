"""Hevy's English exports."""

from training.exchange.cells.dates import Dates
from training.exchange.cells.numbers import Numbers
from training.exchange.cells.units import metres_per, unit_in, weight_unit
from training.exchange.readers.rows import SetRow, gather, with_line_breaks
from training.exchange.table import Row, Table
from training.exchange.values import Answers, ParsedLog, ParsedSet

WEIGHTS = ("weight kg", "weight lbs")
KINDS = {"warmup": "warmup", "failure": "failure", "dropset": "drop"}


def recognises(columns: list[str]) -> bool:
    required = {"start time", "exercise title", "reps"}
    return required <= set(columns) and any(name in columns for name in WEIGHTS)


def read(table: Table, answers: Answers) -> ParsedLog:
    weight = table.first_of(*WEIGHTS)
    distance = table.first_of("distance miles") or "distance km"
    unit, metres = weight_unit(unit_in(weight)), metres_per(unit_in(distance))
    numbers = Numbers(table, weight, distance, "reps", "duration seconds", "rpe", "superset id")
    dates = Dates(table, answers.dates, "start time", "end time")

    def read_row(row: Row) -> SetRow:
        start, end = dates.required(row["start time"]), dates.get(row["end time"])
        has_end = end and end.tzinfo == start.tzinfo and end > start
        return SetRow(
            start=start,
            exercise=row["exercise title"],
            title=row["title"],
            duration=end - start if end and has_end else None,
            workout_notes=with_line_breaks(row["description"]),
            exercise_notes=with_line_breaks(row["exercise notes"]),
            # 0 is a real group.
            superset=(numbers.count(row["superset id"]) or 0) if row["superset id"] else None,
            done=ParsedSet(
                unit=unit,
                kind=KINDS.get(row["set type"].lower(), "normal"),
                weight=numbers.signed(row[weight]),
                reps=numbers.count(row["reps"]),
                seconds=round(numbers.amount(row["duration seconds"]) or 0) or None,
                metres=numbers.amount(row[distance], metres),
                rpe=numbers.rpe(row["rpe"]),
            ),
        )

    return ParsedLog("Hevy", *gather(table.rows, read_row))
