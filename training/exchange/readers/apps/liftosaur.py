"""Liftosaur, which lists the planned sets beside the completed ones."""

from training.exchange.cells.dates import Dates
from training.exchange.cells.numbers import Numbers
from training.exchange.cells.units import weight_unit
from training.exchange.errors import SkippedRow
from training.exchange.readers.rows import ParsedRow, gather, warmup_if
from training.exchange.tables.table import Row, Table
from training.exchange.values import OTHER_DETAIL, Answers, ParsedLog
from training.log.whole_workout import WholeSet

ROLES = {
    "workout datetime": "date",
    "day name": "title",
    "exercise": "exercise",
    "is warmup set?": "warmup",
    "completed reps": "reps",
    "completed reps time": OTHER_DETAIL,
    "required weight unit": "unit",
    "notes": "notes",
}
# It leaves out an exercise's default equipment. These defaults are not the ones we would assume.
DEFAULT_EQUIPMENT = {
    "Dumbbell": (
        "Chest Press",
        "Incline Chest Press",
        "Chest Fly",
        "Romanian Deadlift",
        "Upright Row",
        "Preacher Curl",
    ),
    "Barbell": ("Seated Overhead Press", "Wrist Curl"),
    "Cable": ("Standing Row", "Glute Kickback"),
}
MEANINGS = {name: f"{name}, {item}" for item, names in DEFAULT_EQUIPMENT.items() for name in names}


def recognises(columns: list[str]) -> bool:
    return {"workout datetime", "exercise", "completed reps"} <= set(columns)


def read(table: Table, answers: Answers) -> ParsedLog:
    # Before it had a completed weight, it had one weight for both.
    weight = "weight" if "weight value" in table.columns else "completed weight"
    rpe = table.first_of("completed rpe", "rpe")
    numbers = Numbers(table, f"{weight} value", "completed reps", rpe)
    dates = Dates(table, answers.dates, "workout datetime", "completed reps time")

    def read_row(row: Row) -> ParsedRow:
        if not (reps := numbers.count(row["completed reps"])):
            raise SkippedRow("planned, but not done")
        return ParsedRow(
            start=dates.required(row["workout datetime"]),
            exercise=row["exercise"],
            title=row["day name"],
            exercise_notes=row["notes"],
            done=WholeSet(
                unit=weight_unit(row[f"{weight} unit"] or row["required weight unit"] or "kg"),
                kind=warmup_if(row["is warmup set?"]),
                weight=numbers.signed(row[f"{weight} value"]),
                reps=reps,
                rpe=numbers.rpe(row[rpe]),
                done_at=dates.timed(row["completed reps time"]),
            ),
        )

    columns = table.account(
        ROLES | {f"{weight} value": "weight", f"{weight} unit": "unit", rpe: "rpe"}
    )
    return ParsedLog("Liftosaur", *gather(table.rows, read_row), columns=columns, meanings=MEANINGS)
