"""Hevy's English exports."""

from training.exchange.cells.dates import Dates
from training.exchange.cells.numbers import Numbers
from training.exchange.cells.units import metres_per, unit_in, weight_unit
from training.exchange.readers.rows import SetRow, gather, with_line_breaks
from training.exchange.table import Row, Table
from training.exchange.values import Answers, ParsedLog, ParsedSet

WEIGHTS = ("weight_kg", "weight_lbs")
KINDS = {"warmup": "warmup", "failure": "failure", "dropset": "drop"}


def recognises(columns: list[str]) -> bool:
    required = {"start_time", "exercise_title", "reps"}
    return required <= set(columns) and any(name in columns for name in WEIGHTS)


def read(table: Table, answers: Answers) -> ParsedLog:
    weight = table.first_of(*WEIGHTS)
    distance = table.first_of("distance_miles") or "distance_km"
    unit, metres = weight_unit(unit_in(weight)), metres_per(unit_in(distance))
    numbers = Numbers(table, weight, distance, "reps", "duration_seconds", "rpe", "superset_id")
    dates = Dates(table, answers.dates, "start_time", "end_time")

    def read_row(row: Row) -> SetRow:
        start, end = dates.required(row["start_time"]), dates.get(row["end_time"])
        has_end = end and end.tzinfo == start.tzinfo and end > start
        return SetRow(
            start=start,
            exercise=row["exercise_title"],
            title=row["title"],
            duration=end - start if end and has_end else None,
            workout_notes=with_line_breaks(row["description"]),
            exercise_notes=with_line_breaks(row["exercise_notes"]),
            # 0 is a real group.
            superset=(numbers.count(row["superset_id"]) or 0) if row["superset_id"] else None,
            done=ParsedSet(
                unit=unit,
                kind=KINDS.get(row["set_type"].lower(), "normal"),
                weight=numbers.signed(row[weight]),
                reps=numbers.count(row["reps"]),
                seconds=round(numbers.amount(row["duration_seconds"]) or 0) or None,
                metres=numbers.amount(row[distance], metres),
                rpe=numbers.rpe(row["rpe"]),
            ),
        )

    return ParsedLog("Hevy", *gather(table.rows, read_row))
