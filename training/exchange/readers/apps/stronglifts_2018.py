"""StrongLifts' older export: a row for each workout, with the same headings for each exercise."""

from dataclasses import replace

from training.exchange.readers.sheet.headings import role_of
from training.exchange.readers.sheet.read_rows import read_as
from training.exchange.tables.table import Table
from training.exchange.values import Answers, ParsedLog


def recognises(columns: list[str]) -> bool:
    return {"date", "exercise 1", "weight (kg)", "weight (lb)", "set 1"} <= set(columns)


def read(table: Table, answers: Answers) -> ParsedLog:
    used = ("date", "body_weight", "exercise", "weight", "reps", "title")
    roles = {column: role for column in table.columns if (role := role_of(column)) in used}
    log = read_as(table, roles | {"note": "workout_notes"}, answers)
    return replace(log, source="StrongLifts")
