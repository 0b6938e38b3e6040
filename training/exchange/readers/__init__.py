"""One small reader per app. A file goes to the first that recognises it."""

from dataclasses import replace
from itertools import groupby
from typing import Protocol

from training.exchange.errors import RefusedFile
from training.exchange.limits import MAX_ROWS, check_count, check_size
from training.exchange.readers import sheet
from training.exchange.readers.apps import (
    alpha_progression,
    fitbod,
    fitnotes,
    fitnotes_backup,
    fitnotes_ios,
    freshset,
    gymbook,
    hevy,
    hevy_api,
    jefit,
    liftosaur,
    lyfta,
    strong,
    strong_zoned,
    stronglifts,
    stronglifts_2018,
)
from training.exchange.readers.other_files import refuse_other_files
from training.exchange.tables.delimited import read_delimited
from training.exchange.tables.encodings import decoded
from training.exchange.tables.records import LIKE_A_DATE
from training.exchange.tables.table import Table
from training.exchange.tables.workbook import read_workbook
from training.exchange.values import Answers, ParsedLog, Skipped


class Reader(Protocol):
    def recognises(self, columns: list[str]) -> bool: ...
    def read(self, table: Table, answers: Answers) -> ParsedLog: ...


class TextReader(Protocol):
    """For a file that is more than one table."""

    def recognises(self, start: str) -> bool: ...
    def read(self, text: str, answers: Answers) -> ParsedLog: ...


# A sheet comes last, because most apps' exports would pass for one.
READERS: tuple[Reader, ...] = (
    freshset,
    hevy,
    fitbod,
    fitnotes,
    fitnotes_ios,
    liftosaur,
    lyfta,
    gymbook,
    stronglifts,
    stronglifts_2018,
    strong_zoned,
    strong,
    sheet,
)
TEXT_READERS: tuple[TextReader, ...] = (hevy_api, jefit, alpha_progression)
START_LENGTH = 4000  # characters
MOST_LAYOUTS = 20
ZIP_SIGNATURE = b"PK\x03\x04"
EXPECTED = (
    "Expected an export from Strong, Hevy, FitNotes, Fitbod, Liftosaur, StrongLifts, JEFIT, Lyfta, "
    "GymBook, Alpha Progression or Freshset, or a CSV or xlsx sheet with dates, exercises and reps."
)


def parse(data: bytes, answers: Answers) -> ParsedLog:
    check_size(data)
    if not data:
        raise RefusedFile(f"The file is empty. {EXPECTED}")
    refuse_other_files(data)
    if data.startswith(fitnotes_backup.SIGNATURE):
        log = fitnotes_backup.read(data)
    elif data.startswith(ZIP_SIGNATURE):
        log = _read_tables(read_workbook(data, _is_header), answers)
    else:
        text, encoding = decoded(data, answers.encoding)
        log = replace(_read_text(text, answers), encoding=encoding)
    if not log.workouts:
        reasons = (f" Line {lines[0]}: {reason}." for reason, lines in log.skipped.items())
        raise RefusedFile(f"Expected sets under the header, but found none.{''.join(reasons)}")
    return log


def _is_header(columns: list[str]) -> bool:
    return any(reader.recognises(columns) for reader in READERS)


def _read_text(text: str, answers: Answers) -> ParsedLog:
    for reader in TEXT_READERS:
        if reader.recognises(text[:START_LENGTH]):
            return reader.read(text, answers)
    return _read_tables(read_delimited(text, _is_header), answers)


def _read_tables(found: list[Table], answers: Answers) -> ParsedLog:
    """Tables with the same columns are read as one. With no known header, the first one is."""
    check_count(sum(len(table.rows) for table in found), MAX_ROWS, "rows")
    layouts: dict[tuple[str, ...], Table] = {}
    for table in found:
        layouts.setdefault(tuple(table.columns), replace(table, rows=[])).rows += table.rows
    check_count(len(layouts), MOST_LAYOUTS, "different headers")
    tables = [table for table in layouts.values() if _is_header(table.columns)]
    tables = tables or [table for table in layouts.values() if _has_dates(table)][:1]
    if not tables:
        raise RefusedFile(f"The file is not recognised. {EXPECTED}")
    unread = {
        f"on the sheet “{table.sheet}”, whose columns are not known": [r.line for r in table.rows]
        for table in layouts.values()
        if table.rows and all(table is not each for each in tables)
    }
    return _joined([_reader_of(table, answers).read(table, answers) for table in tables], unread)


def _has_dates(table: Table) -> bool:
    cells = (table.example(column) for column in table.columns)
    return any(cell.isprintable() and LIKE_A_DATE.search(cell) for cell in cells)


def _reader_of(table: Table, answers: Answers) -> Reader:
    known = (reader for reader in READERS if reader.recognises(table.columns))
    return sheet if answers.columns else next(known, sheet)


def _joined(logs: list[ParsedLog], skipped: Skipped) -> ParsedLog:
    for log in logs:
        skipped |= {why: [*skipped.get(why, ()), *lines] for why, lines in log.skipped.items()}
    workouts = [workout for log in logs for workout in log.workouts]
    if len(logs) > 1:  # a workout may go on under the next header
        runs = groupby(sorted(workouts, key=lambda each: each.key), lambda each: each.key)
        workouts = [
            replace(parts[0], entries=tuple(entry for part in parts for entry in part.entries))
            for parts in (list(run) for _, run in runs)
        ]
    return replace(
        logs[0],
        workouts=workouts,
        skipped=skipped,
        has_fixed_columns=False,
        columns=tuple(dict.fromkeys(column for log in logs for column in log.columns)),
        weigh_ins={day: each for log in logs for day, each in log.weigh_ins.items()},
    )
