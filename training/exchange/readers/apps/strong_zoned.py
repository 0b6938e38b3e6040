"""Strong's form with a time zone, in which a workout's length and a set's time are in seconds."""

import re
from dataclasses import replace

from training.exchange.readers.sheet.read_rows import read_as
from training.exchange.tables.table import Table
from training.exchange.values import OTHER_DETAIL, Answers, ParsedLog

ROLES = {
    "date": "date",
    "timezone": OTHER_DETAIL,
    "workout": "title",
    "workout duration (s)": "length",
    "group": "superset",
    "exercise": "exercise",
    "set": "set_number",
    "weight (kg)": "weight",
    "weight (lb)": "weight",
    "weight (lbs)": "weight",
    "reps": "reps",
    "rpe": "rpe",
    "distance (m)": "distance",
    "duration (s)": "seconds",
    "workout notes": "workout_notes",
    "exercise notes": "exercise_notes",
}
OFFSET = re.compile(r"[-+]\d\d:\d\d")  # in Europe/Berlin (+02:00) [device]


def recognises(columns: list[str]) -> bool:
    return {"date", "timezone", "workout duration (s)", "exercise", "set", "reps"} <= set(columns)


def read(table: Table, answers: Answers) -> ParsedLog:
    for row in table.rows:
        row["date"] += "".join(OFFSET.findall(row["timezone"])[:1])
        row["workout duration (s)"] += " s"
    return replace(read_as(table, ROLES, answers, dates_are_starts=True), source="Strong")
