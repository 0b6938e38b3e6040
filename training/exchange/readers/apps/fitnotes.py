"""FitNotes for Android, and the iOS layout that copies it with a column for each unit."""

import re

from training.exchange.cells.dates import Dates
from training.exchange.cells.durations import read_seconds
from training.exchange.cells.numbers import Numbers
from training.exchange.cells.shorthand import take_units
from training.exchange.cells.units import metres_per, unit_for, weight_unit, weight_unit_in
from training.exchange.readers.rows import ParsedRow, gather, with_line_breaks
from training.exchange.tables.table import Row, Table
from training.exchange.values import Answers, ParsedLog
from training.log.whole_workout import WholeSet

WEIGHTS = ("weight (kg)", "weight (kgs)", "weight (lbs)", "weight (lb)", "weight")
WORDS = re.compile(r"[^\W\d]{2}")
ROLES = {
    "date": "date",
    "exercise": "exercise",
    "weight unit": "unit",
    "reps": "reps",
    "distance": "distance",
    "distance unit": "unit",
    "time": "seconds",
    "comment": "notes",
    "notes": "notes",
}


def recognises(columns: list[str]) -> bool:
    required = {"date", "exercise", "category", "reps", "distance unit"}
    return required <= set(columns) and any(name in columns for name in WEIGHTS)


def read(table: Table, answers: Answers) -> ParsedLog:
    weights = [name for name in WEIGHTS if name in table.columns]
    for row in table.rows:
        if row.surplus or WORDS.match(row[weights[0]]):
            _rejoin_name(row, table.columns, weights[0])
    take_units(table, *weights)
    numbers = Numbers(table, *weights, "reps", "distance")
    dates = Dates(table, answers.dates, "date")
    bare = (numbers.get(row["weight"]) for row in table.rows if not row["weight unit"])
    unnamed_unit = unit_for(bare, answers.unit)
    units = {column: weight_unit_in(column) or unnamed_unit for column in weights}

    def entered_column(row: Row) -> str:
        """Of a weight and its conversion, the one that plates can make."""
        filled = [column for column in weights if numbers.get(row[column])] or weights
        return min(filled, key=lambda column: bool(float(numbers.get(row[column])) % 0.25))

    def read_row(row: Row) -> ParsedRow:
        weight, distance = entered_column(row), row["distance"]
        per_unit = metres_per(row["distance unit"] or "m") if numbers.get(distance) else 1
        done = WholeSet(
            unit=weight_unit(row[f"{weight} unit"] or units[weight]),
            weight=numbers.signed(row[weight]),
            reps=numbers.count(row["reps"]),
            seconds=read_seconds(row["time"]),
            metres=numbers.amount(distance, per_unit),
            notes=with_line_breaks(row["comment"] or row["notes"]),
        )
        return ParsedRow(dates.required(row["date"]), row["exercise"], done)

    columns = table.account(ROLES | dict.fromkeys(weights, "weight"))
    return ParsedLog("FitNotes", *gather(table.rows, read_row), columns=columns)


def _rejoin_name(row: Row, columns: list[str], weight: str) -> None:
    """Names are not quoted, so each comma in one pushes words into the weight's column."""
    cells = [*row.values(), *row.surplus]
    name, first = columns.index("exercise"), columns.index(weight)
    commas = 0
    for offset, cell in enumerate(cells[first : first + max(1, len(row.surplus))], start=1):
        if WORDS.match(cell):
            commas = offset
    if commas:
        cells[name : name + commas + 1] = [", ".join(cells[name : name + commas + 1])]
        row.update(zip(columns, [*cells, ""], strict=False))
        row.damage = row.damage if any(cells[len(columns) :]) else ""
