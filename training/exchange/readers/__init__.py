"""One small reader per app. A file goes to the first that recognises its header."""

from typing import Protocol

from training.exchange.errors import RefusedFile
from training.exchange.limits import check_size
from training.exchange.readers import (
    fitbod,
    fitnotes,
    fitnotes_ios,
    freshset,
    hevy,
    liftosaur,
    sheet,
    strong,
)
from training.exchange.tables.delimited import read_delimited
from training.exchange.tables.table import Table
from training.exchange.tables.workbook import read_workbook
from training.exchange.values import Answers, ParsedLog


class Reader(Protocol):
    def recognises(self, columns: list[str]) -> bool: ...
    def read(self, table: Table, answers: Answers) -> ParsedLog: ...


# A sheet comes last, because most apps' exports would pass for one.
READERS: tuple[Reader, ...] = (
    freshset,
    hevy,
    fitbod,
    fitnotes,
    fitnotes_ios,
    liftosaur,
    strong,
    sheet,
)
ZIP_SIGNATURE = b"PK\x03\x04"
EXPECTED = (
    "Expected an export from Strong, Hevy, FitNotes, Fitbod, Liftosaur or Freshset, or a CSV or "
    "xlsx sheet with the columns Date, Exercise, Weight and Reps."
)


def parse(data: bytes, answers: Answers) -> ParsedLog:
    check_size(data)
    read_table = read_workbook if data.startswith(ZIP_SIGNATURE) else read_delimited
    table = read_table(data, lambda columns: any(r.recognises(columns) for r in READERS))
    if table is None:
        raise RefusedFile(f"The file is {'not recognised' if data else 'empty'}. {EXPECTED}")
    log = next(r for r in READERS if r.recognises(table.columns)).read(table, answers)
    if not log.workouts:
        reasons = (f" Line {lines[0]}: {reason}." for reason, lines in log.skipped.items())
        raise RefusedFile(f"Expected sets under the header, but found none.{''.join(reasons)}")
    return log
