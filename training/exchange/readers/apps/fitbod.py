"""Fitbod. Its multiplier counts sides as well as dumbbells, so it is not read."""

from training.exchange.cells.dates import Dates
from training.exchange.cells.numbers import Numbers
from training.exchange.cells.shorthand import take_units
from training.exchange.cells.units import weight_unit, weight_unit_in
from training.exchange.readers.rows import ParsedRow, gather, warmup_if, with_line_breaks
from training.exchange.tables.table import Row, Table
from training.exchange.values import Answers, ParsedLog
from training.log.whole_workout import WholeSet

WEIGHTS = ("weight(kg)", "weight(lb)", "weight(lbs)")
ROLES = {
    "date": "date",
    "exercise": "exercise",
    "reps": "reps",
    "duration(s)": "seconds",
    "distance(m)": "distance",
    "iswarmup": "warmup",
    "note": "notes",
}


def recognises(columns: list[str]) -> bool:
    required = {"date", "exercise", "reps", "iswarmup"}
    return required <= set(columns) and any(name in columns for name in WEIGHTS)


def read(table: Table, answers: Answers) -> ParsedLog:
    weight = table.first_of(*WEIGHTS)
    unit = weight_unit_in(weight)
    take_units(table, weight)
    numbers = Numbers(table, weight, "reps", "duration(s)", "distance(m)")
    dates = Dates(table, answers.dates, "date")

    def read_row(row: Row) -> ParsedRow:
        done = WholeSet(
            unit=weight_unit(row[f"{weight} unit"] or unit),
            kind=warmup_if(row["iswarmup"]),
            weight=numbers.signed(row[weight]),
            reps=numbers.count(row["reps"]),
            seconds=numbers.rounded(row["duration(s)"]),
            metres=numbers.amount(row["distance(m)"]),
            notes=with_line_breaks(row["note"]),
        )
        return ParsedRow(dates.required(row["date"]), row["exercise"], done)

    columns = table.account(ROLES | {weight: "weight"})
    return ParsedLog("Fitbod", *gather(table.rows, read_row), columns=columns)
