"""GymBook. Its header and its cells are translated, so it is known by its shape."""

import re
from datetime import date

from training.exchange.cells.dates import Dates
from training.exchange.cells.durations import read_seconds
from training.exchange.cells.numbers import Numbers
from training.exchange.cells.units import WEIGHT_UNITS, metres_per
from training.exchange.errors import SkippedRow
from training.exchange.readers.rows import ParsedRow, gather, is_no
from training.exchange.tables.table import Row, Table, column_name
from training.exchange.values import OTHER_DETAIL, Answers, ParsedLog
from training.log.whole_workout import WholeSet

COLUMNS = [
    "date",
    "title",
    "clock",
    "exercise",
    "region",
    "primary",
    "secondary",
    "kind",
    "reps",
    "weight",
    "notes",
    "skipped",
]
ROLES = {
    **{name: name for name in ("date", "title", "exercise", "kind", "reps", "weight", "notes")},
    "clock": OTHER_DETAIL,
    "skipped": "done",
}
AMOUNT = re.compile(r"(-?[\d.,]*)\s*(.*)", re.DOTALL)  # 20 ripetizioni, or 12,50 kg
TIME_WORD = re.compile(
    r"se[ckg]|min|or[ae]|hour|hora|heure|stund|uur|сек|мин|秒|分|:", re.IGNORECASE
)


def recognises(columns: list[str]) -> bool:
    return len(columns) >= len(COLUMNS) and [name.count("/") for name in columns[7:10]] == [2, 1, 1]


def read(table: Table, answers: Answers) -> ParsedLog:
    warm_up = table.columns[7].split("/")[1].strip()  # the heading lists the kinds of set
    table.rename([*COLUMNS, *(f"more {name}" for name in table.columns[len(COLUMNS) :])])
    columns = table.account(ROLES)
    for row in table.rows:
        row["at"] = f"{row['date']} {row['clock']}"
        row["count"], _ = _amount(row["reps"])
        row["load"], row["unit"] = _amount(row["weight"])
    table.columns = [*COLUMNS, "at", "count", "load"]
    numbers, dates = Numbers(table, "count", "load"), Dates(table, answers.dates, "date", "at")
    starts: dict[tuple[str, str], date] = {}  # each set has its own time; the first is the start
    for row in table.rows:
        if (at := dates.timed(row["at"])) and at.tzinfo is None and is_no(row["skipped"] or "no"):
            workout = (row["date"], row["title"])
            starts[workout] = min(at, starts.get(workout, at))
    usual_unit = next(filter(None, (WEIGHT_UNITS.get(row["unit"]) for row in table.rows)), "kg")

    def read_row(row: Row) -> ParsedRow:
        if not is_no(row["skipped"] or "no"):
            raise SkippedRow("planned, but not done")
        is_timed, unit = TIME_WORD.search(row["reps"]), WEIGHT_UNITS.get(row["unit"])
        if row["weight"] and not row["load"]:
            raise SkippedRow("a number that cannot be read")
        is_distance = not unit and numbers.get(row["load"])
        done = WholeSet(
            unit=unit or usual_unit,
            kind="warmup" if column_name(row["kind"]) == warm_up else "normal",
            weight=numbers.signed(row["load"]) if unit else None,
            metres=numbers.amount(row["load"], metres_per(row["unit"])) if is_distance else None,
            reps=None if is_timed else numbers.count(row["count"]),
            seconds=read_seconds(row["reps"]) if is_timed else None,
            notes=row["notes"],
            done_at=dates.timed(row["at"]),
        )
        start = starts.get((row["date"], row["title"])) or dates.required(row["date"])
        return ParsedRow(start, row["exercise"], done, row["title"])

    return ParsedLog("GymBook", *gather(table.rows, read_row), columns=columns)


def _amount(cell: str) -> tuple[str, str]:
    number, unit = AMOUNT.findall(cell.lower())[0]
    return number, unit
