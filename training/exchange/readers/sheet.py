"""A lifter's own sheet, as people keep one."""

import re
from collections import defaultdict
from datetime import date, datetime, time, timedelta

from training.exchange.cells.dates import Dates
from training.exchange.cells.durations import read_seconds
from training.exchange.cells.numbers import Numbers
from training.exchange.cells.shorthand import read_efforts, take_units
from training.exchange.cells.units import metres_per, unit_for, unit_in, weight_unit, weight_unit_in
from training.exchange.errors import SkippedRow
from training.exchange.limits import MAX_ROWS, check_count
from training.exchange.readers.headings import columns_by_role
from training.exchange.readers.rows import (
    KINDS,
    SetRow,
    checked,
    read_each,
    warmup_if,
    with_line_breaks,
    workouts_of,
)
from training.exchange.tables.table import Row, Table
from training.exchange.values import Answers, ParsedLog, ParsedSet

LONGEST_PAUSE = timedelta(hours=1)  # between rows of one workout, where each has its own time
SUM_ROW = re.compile(r"(grand |sub)?(totals?|sum|summe|average)\b:?", re.IGNORECASE)


def recognises(columns: list[str]) -> bool:
    roles = columns_by_role(columns)
    return all(roles[role] for role in ("date", "exercise", "weight", "reps"))


def read(table: Table, answers: Answers) -> ParsedLog:
    roles = columns_by_role(table.columns)
    column = defaultdict(str, {role: names[0] for role, names in roles.items() if names})
    # Sets may stand side by side, each with its own weight or all sharing one.
    weights = roles["weight"]
    if len(weights) != len(roles["reps"]):
        weights = weights[:1] * len(roles["reps"])
    units = {name: weight_unit_in(name) for name in weights}
    take_units(table, *units)
    _carry_down(table.rows, column["date"], column["exercise"])

    numbers = Numbers(table, *weights, column["rpe"], column["distance"])
    dates = Dates(table, answers.dates, column["date"])
    starts = _workout_starts([dates.get(row[column["date"]]) for row in table.rows])

    def named_unit(row: Row, weight: str) -> str:
        return row[f"{weight} unit"] or row[column["unit"]] or units[weight]

    bare = (numbers.get(row[w]) for row in table.rows for w in units if not named_unit(row, w))
    unnamed_unit = unit_for(bare, answers.unit)

    def read_sets(row: Row, weight: str, reps: str) -> list[ParsedSet]:
        load = numbers.signed(row[weight])
        distance = row[column["distance"]]
        per_unit = metres_per(unit_in(column["distance"])) if numbers.get(distance) else 1
        kind = KINDS.get((row[column["kind"]] or row[column["set"]]).lower())
        done = ParsedSet(
            unit=weight_unit((load and named_unit(row, weight)) or units[weight] or unnamed_unit),
            kind=kind or warmup_if(row[column["warmup"]]),
            weight=load,
            metres=numbers.amount(distance, per_unit),
            rpe=numbers.rpe(row[column["rpe"]]),
            notes=with_line_breaks(row[column["notes"]]),
        )
        seconds = read_seconds(row[column["seconds"]])
        sets = row[column["sets"]] if len(weights) == 1 else ""
        return [
            done._replace(reps=count, seconds=held or seconds)
            for count, held in read_efforts(sets, row[reps])
        ]

    set_rows: list[SetRow] = []

    def read_row(row: Row) -> None:
        name = row[column["exercise"]]
        if SUM_ROW.fullmatch(name) or SUM_ROW.fullmatch(row[column["date"]]):
            raise SkippedRow("a total")
        start = starts[dates.required(row[column["date"]])]
        pairs = list(zip(weights, roles["reps"], strict=True))
        filled = [(weight, reps) for weight, reps in pairs if row[reps]] or pairs[:1]
        found = [
            checked(SetRow(start, name, done, row[column["name"]]))
            for weight, reps in filled
            for done in read_sets(row, weight, reps)
        ]
        set_rows.extend(found)
        check_count(len(set_rows), MAX_ROWS, "sets")

    _, skipped = read_each(table.rows, read_row)
    return ParsedLog("a spreadsheet", workouts_of(set_rows), skipped)


def _carry_down(rows: list[Row], day: str, exercise: str) -> None:
    """A date is written once for its day, and often a name once for its sets."""
    last_day = last_exercise = ""
    for row in rows:
        if row[day] and row[day] != last_day:
            last_day, last_exercise = row[day], ""
        last_exercise = row[exercise] or last_exercise
        row[day], row[exercise] = last_day, last_exercise


def _workout_starts(moments: list[date | None]) -> dict[date, date]:
    """The start of the workout that each moment belongs to."""
    starts: dict[date, date] = {moment: moment for moment in moments if moment}
    previous = None
    for moment in sorted((m for m in starts if isinstance(m, datetime)), key=datetime.isoformat):
        if moment.time() == time():
            starts[moment] = moment.date()  # how a spreadsheet writes a date alone
            continue
        if previous and previous.tzinfo == moment.tzinfo and moment - previous <= LONGEST_PAUSE:
            starts[moment] = starts[previous]
        previous = moment
    return starts
