"""StrongLifts: a row for each exercise, with its sets side by side. 0 reps is a skipped set."""

import re
from dataclasses import replace

from training.exchange.readers.sheet.read_rows import read_as
from training.exchange.tables.table import Table
from training.exchange.values import Answers, ParsedLog

DATE, START = "date (yyyy/mm/dd)", "start time (h:mm)"
ROLES = {
    DATE: "date",
    START: "time",
    "workout": "session",
    "workout name": "title",
    "body weight (kg)": "body_weight",
    "body weight (lb)": "body_weight",
    "exercise": "exercise",
    "duration (hours)": "length",
    "notes": "workout_notes",
}
OF_A_SET = re.compile(r"set \d+ \((reps|kg|lbs?)\)")


def recognises(columns: list[str]) -> bool:
    return {DATE, "workout", "exercise", "set 1 (reps)"} <= set(columns)


def read(table: Table, answers: Answers) -> ParsedLog:
    sets = {
        column: "reps" if found[1] == "reps" else "weight"
        for column in table.columns
        if (found := OF_A_SET.fullmatch(column))
    }
    for row in table.rows:
        row["duration (hours)"] += " h"
        if not any(row[column].strip("0") for column in sets if sets[column] == "reps"):
            row.damage = row.damage or "planned, but not done"
    log = read_as(table, ROLES | sets, answers, dates_are_starts=True)
    return replace(log, source="StrongLifts")
