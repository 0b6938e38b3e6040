"""One small reader per app. A file goes to the first that recognises it, or else is a sheet."""

from dataclasses import replace
from itertools import groupby
from typing import Protocol

from training.exchange.errors import ColumnQuestion, RefusedFile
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
from training.exchange.tables.records import has_dates
from training.exchange.tables.table import Table
from training.exchange.tables.workbook import ZIP_SIGNATURE, read_workbook
from training.exchange.values import Answers, ParsedLog, Skipped


class Reader(Protocol):
    def recognises(self, columns: list[str]) -> bool: ...
    def read(self, table: Table, answers: Answers) -> ParsedLog: ...


class TextReader(Protocol):
    """For a file that is more than one table."""

    def recognises(self, start: str) -> bool: ...
    def read(self, text: str, answers: Answers) -> ParsedLog: ...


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
)
TEXT_READERS: tuple[TextReader, ...] = (hevy_api, jefit, alpha_progression)
START_LENGTH = 4000  # characters
MOST_LAYOUTS = 20
OWN_COLUMNS = "This is an export from {}, so its columns are read as that app wrote them."
EXPECTED = (
    "Expected an export from Strong, Hevy, FitNotes, Fitbod, Liftosaur, StrongLifts, JEFIT, Lyfta, "
    "GymBook, Alpha Progression or Freshset, or a CSV or xlsx sheet with dates, exercises and reps."
)


def check_kind(data: bytes) -> None:
    """Refuses what can be refused without parsing it."""
    check_size(data)
    if not data:
        raise RefusedFile(f"The file is empty. {EXPECTED}")
    refuse_other_files(data)


def parse(data: bytes, answers: Answers) -> ParsedLog:
    check_kind(data)
    if answers.sheet and not data.startswith(ZIP_SIGNATURE):
        raise RefusedFile(f"The file is not a workbook, so it has no sheet “{answers.sheet}”.")
    if data.startswith(fitnotes_backup.SIGNATURE):
        log = fitnotes_backup.read(data)
    elif data.startswith(ZIP_SIGNATURE):
        log = _read_tables(read_workbook(data, _is_header, answers.sheet), answers)
    else:
        text, encoding = decoded(data, answers.encoding)
        log = replace(_read_text(text, answers), encoding=encoding)
    if not log.workouts:
        raise _without_sets(log)
    if answers.athlete and all(c.role != "athlete" for c in (*log.columns, *log.later_columns)):
        raise RefusedFile(f"No column says who lifted, so none names “{answers.athlete}”.")
    log = replace(log, dumbbells=answers.dumbbells)
    if answers.columns and log.has_fixed_columns:
        return replace(log, notices=(*log.notices, OWN_COLUMNS.format(log.source)))
    return log


def _without_sets(log: ParsedLog) -> RefusedFile:
    reasons = (f" Line {lines[0]}: {reason}." for reason, lines in log.skipped.items())
    text = f"Expected sets under the header, but found none.{''.join(reasons)}"
    if log.has_fixed_columns or not log.skipped:
        return RefusedFile(text)
    return ColumnQuestion(text, log.columns)


def _is_header(columns: list[str]) -> bool:
    return sheet.recognises(columns) or _app_of(columns) is not None


def _app_of(columns: list[str]) -> Reader | None:
    return next((reader for reader in READERS if reader.recognises(columns)), None)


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
    tables = tables or [table for table in layouts.values() if has_dates(table)][:1]
    if not tables:
        what = f"The sheet “{answers.sheet}”" if answers.sheet else "The file"
        raise RefusedFile(f"{what} is not recognised. {EXPECTED}")
    unread = {
        f"on the sheet “{table.sheet}”, whose columns are not known": [r.line for r in table.rows]
        for table in layouts.values()
        if table.rows and all(table is not each for each in tables)
    }
    # Most apps' exports would pass for a sheet, and be misread as one.
    apps = [(_app_of(table.columns), table) for table in tables]
    logs = sheet.read([table for app, table in apps if not app], answers)
    return _joined([*logs, *(app.read(table, answers) for app, table in apps if app)], unread)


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
        later_columns=tuple(column for log in logs[1:] for column in log.columns),
        weigh_ins={day: each for log in logs for day, each in log.weigh_ins.items()},
    )
