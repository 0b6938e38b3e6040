"""FitNotes for iOS, a different app from its Android namesake."""

from decimal import Decimal

from training.exchange.cells.dates import Dates
from training.exchange.cells.durations import read_seconds
from training.exchange.cells.numbers import Numbers
from training.exchange.cells.units import USUAL_DISTANCE, metres_per, unit_for
from training.exchange.errors import SkippedRow
from training.exchange.readers.rows import (
    ParsedRow,
    gather,
    warmup_if,
    weigh_ins_of,
    with_equipment,
    with_line_breaks,
)
from training.exchange.tables.table import Row, Table
from training.exchange.values import Answers, ParsedLog
from training.log.whole_workout import WholeSet

ROLES = {
    "name": "title",
    "starttime": "date",
    "endtime": "end",
    "bodyweight": "body_weight",
    "exercise": "exercise",
    "equipment": "equipment",
    "reps": "reps",
    "weight": "weight",
    "time": "seconds",
    "distance": "distance",
    "status": "done",
    "iswarmup": "warmup",
    "rpe": "rpe",
    "rir": "rpe",
    "note": "notes",
}


def recognises(columns: list[str]) -> bool:
    return {"starttime", "exercise", "reps", "weight"} <= set(columns)


def read(table: Table, answers: Answers) -> ParsedLog:
    numbers = Numbers(table, "weight", "reps", "distance", "rpe", "rir", "bodyweight")
    dates = Dates(table, answers.dates, "starttime", "endtime")
    unit = unit_for((numbers.get(row["weight"]) for row in table.rows), answers.unit)

    def effort(row: Row) -> Decimal | None:
        from_reserve = 10 - numbers.get(row["rir"]) if row["rir"] else Decimal(0)
        return numbers.rpe(row["rpe"]) or (from_reserve if 1 <= from_reserve <= 10 else None)

    def read_row(row: Row) -> ParsedRow:
        if row["status"].lower() == "notstarted":
            raise SkippedRow("planned, but not done")
        return ParsedRow(
            start=dates.required(row["starttime"]),
            exercise=with_equipment(row["exercise"], row["equipment"]),
            title=row["name"],
            duration=dates.between(row["starttime"], row["endtime"]),
            done=WholeSet(
                unit=unit,
                kind="failure" if row["status"].lower() == "failed" else warmup_if(row["iswarmup"]),
                weight=numbers.signed(row["weight"]),
                reps=numbers.count(row["reps"]),
                seconds=read_seconds(row["time"]),
                metres=numbers.amount(row["distance"], metres_per(USUAL_DISTANCE[unit])),
                rpe=effort(row),
                notes=with_line_breaks(row["note"]),
            ),
        )

    weigh_ins = weigh_ins_of(
        (dates.get(row["starttime"]), numbers.get(row["bodyweight"]), unit) for row in table.rows
    )
    found = gather(table.rows, read_row)
    return ParsedLog("FitNotes", *found, columns=table.account(ROLES), weigh_ins=weigh_ins)
