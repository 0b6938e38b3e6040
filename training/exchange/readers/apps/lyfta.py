"""Lyfta. Its Duration is the workout's, and its Time the set's."""

from dataclasses import replace

from training.exchange.readers.sheet.read_rows import read_as
from training.exchange.tables.table import Table
from training.exchange.values import Answers, ParsedLog

# Its Distance names no unit, so it is not read.
ROLES = {
    "title": "title",
    "date": "date",
    "duration": "length",
    "exercise": "exercise",
    "superset id": "superset",
    "weight": "weight",
    "reps": "reps",
    "time": "seconds",
    "set type": "kind",
}


def recognises(columns: list[str]) -> bool:
    return ROLES.keys() <= set(columns)


def read(table: Table, answers: Answers) -> ParsedLog:
    for row in table.rows:
        row.update({column: "" for column, cell in row.items() if cell == "null"})
        if not (row["date"] and row["exercise"]):  # every set has both, so none is carried down
            row.damage = row.damage or "no date or no exercise name"
    return replace(read_as(table, ROLES, answers, dates_are_starts=True), source="Lyfta")
