"""Hevy. The header is always English; the months and the exercises are in the user's language."""

from training.exchange.cells.dates import Dates
from training.exchange.cells.numbers import Numbers
from training.exchange.cells.shorthand import take_units
from training.exchange.cells.units import metres_per, unit_in, weight_unit, weight_unit_in
from training.exchange.readers.rows import KINDS, ParsedRow, gather
from training.exchange.tables.table import Row, Table
from training.exchange.values import Answers, ParsedLog
from training.log.whole_workout import WholeSet

WEIGHTS = ("weight kg", "weight lbs")
ROLES = {
    "title": "title",
    "start time": "date",
    "end time": "end",
    "description": "workout_notes",
    "exercise title": "exercise",
    "superset id": "superset",
    "exercise notes": "notes",
    "set index": "set_number",
    "set type": "kind",
    "reps": "reps",
    "duration seconds": "seconds",
    "rpe": "rpe",
}


def recognises(columns: list[str]) -> bool:
    required = {"start time", "exercise title", "reps"}
    return required <= set(columns) and any(name in columns for name in WEIGHTS)


def read(table: Table, answers: Answers) -> ParsedLog:
    weight = table.first_of(*WEIGHTS)
    distance = table.first_of("distance miles", "distance meters") or "distance km"
    unit, metres = weight_unit_in(weight), metres_per(unit_in(distance))
    take_units(table, weight)
    numbers = Numbers(table, weight, distance, "reps", "duration seconds", "rpe", "superset id")
    dates = Dates(table, answers.dates, "start time", "end time")

    def read_row(row: Row) -> ParsedRow:
        return ParsedRow(
            start=dates.required(row["start time"]),
            exercise=row["exercise title"],
            title=row["title"],
            duration=dates.between(row["start time"], row["end time"]),
            workout_notes=row["description"],
            exercise_notes=row["exercise notes"],
            # 0 is a real group.
            superset=(numbers.count(row["superset id"]) or 0) if row["superset id"] else None,
            done=WholeSet(
                unit=weight_unit(row[f"{weight} unit"] or unit),
                kind=KINDS.get(row["set type"].lower(), "normal"),
                weight=numbers.signed(row[weight]),
                reps=numbers.count(row["reps"]),
                seconds=numbers.rounded(row["duration seconds"]),
                metres=numbers.amount(row[distance], metres),
                rpe=numbers.rpe(row["rpe"]),
            ),
        )

    columns = table.account(ROLES | {weight: "weight", distance: "distance"})
    return ParsedLog("Hevy", *gather(table.rows, read_row), columns=columns)
