"""FitNotes' backup, an SQLite database. It is opened read-only, and nothing in it is trusted."""

import sqlite3
from contextlib import closing
from datetime import date
from decimal import Decimal
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from training.common.units import from_kg
from training.exchange.cells.dates import Dates
from training.exchange.cells.numbers import Numbers
from training.exchange.cells.units import WEIGHT_UNITS
from training.exchange.errors import RefusedFile
from training.exchange.limits import MAX_UNPACKED_BYTES, check_count
from training.exchange.readers.rows import ParsedRow, gather, weigh_ins_of
from training.exchange.tables.table import Row, Table, new_row
from training.exchange.values import OTHER_DETAIL, ParsedLog, WeighIn
from training.log.whole_workout import WholeSet

SIGNATURE = b"SQLite format 3\0"
READ = (
    "training_log",
    "exercise",
    "settings",
    "comment",
    "workoutcomment",
    "bodyweight",
    "measurement",
    "measurementrecord",
    "measurementunit",
)
# The unit of its distance is a code that no real file has shown us, so that is not read.
ROLES = {
    "_id": OTHER_DETAIL,
    "exercise_id": "exercise",
    "date": "date",
    "metric_weight": "weight",
    "reps": "reps",
    "duration_seconds": "seconds",
}
LONGEST_CELL = 100_000  # bytes
MOST_COLUMNS = 100
MOST_STEPS = 50_000  # of a thousand SQLite instructions each
CELL_BYTES = 16  # so that empty cells count toward the limit too
OWNED_BY_A_SET = "1"


def read(data: bytes) -> ParsedLog:
    tables = _tables(data)
    log = tables["training_log"]
    if not log.columns or not tables["exercise"].columns:
        raise RefusedFile("This is a database, but not a backup from FitNotes.")
    names = {row["_id"]: row["name"] for row in tables["exercise"].rows}
    comments = {
        r["owner_id"]: r["comment"]
        for r in tables["comment"].rows
        if r["owner_type_id"] == OWNED_BY_A_SET
    }
    workout_notes = {row["date"]: row["comment"] for row in tables["workoutcomment"].rows}
    numbers, dates = (
        Numbers(log, "metric_weight", "reps", "duration_seconds"),
        Dates(log, "ymd", "date"),
    )
    unit = "lb" if any(row["metric"] == "0" for row in tables["settings"].rows) else "kg"

    def read_row(row: Row) -> ParsedRow:
        kilograms = numbers.signed(row["metric_weight"])  # also for a lifter in pounds
        done = WholeSet(
            unit=unit,
            weight=kilograms and Decimal(f"{from_kg(float(kilograms), unit):.2f}"),
            reps=numbers.count(row["reps"]),
            seconds=numbers.rounded(row["duration_seconds"]),
            notes=comments.get(row["_id"], ""),
        )
        day, name = dates.required(row["date"]), names.get(row["exercise_id"], "")
        return ParsedRow(day, name, done, workout_notes=workout_notes.get(row["date"], ""))

    found = gather(log.rows, read_row)
    return ParsedLog("FitNotes", *found, columns=log.account(ROLES), weigh_ins=_weigh_ins(tables))


def _weigh_ins(tables: dict[str, Table]) -> dict[date, WeighIn]:
    units = {
        row["_id"]: WEIGHT_UNITS.get(row["short_name"]) for row in tables["measurementunit"].rows
    }
    unit_of = {
        r["_id"]: units.get(r["unit_id"])
        for r in tables["measurement"].rows
        if r["name"] == "Bodyweight"
    }
    table = Table(["date", "value"], [])
    for row in tables["bodyweight"].rows:
        table.add(
            new_row(
                row.line, {"date": row["date"], "value": row["body_weight_metric"], "unit": "kg"}
            )
        )
    for row in tables["measurementrecord"].rows:
        if unit := unit_of.get(row["measurement_id"]):
            table.add(new_row(row.line, row | {"unit": unit}))
    numbers, dates = Numbers(table, "value"), Dates(table, "ymd", "date")
    return weigh_ins_of(
        (dates.get(r["date"]), numbers.get(r["value"]), r["unit"]) for r in table.rows
    )


def _tables(data: bytes) -> dict[str, Table]:
    with TemporaryDirectory() as folder:
        (path := Path(folder, "backup")).write_bytes(data)
        try:
            with closing(
                sqlite3.connect(f"{path.as_uri()}?mode=ro&immutable=1", uri=True)
            ) as database:
                return _read_guarded(database)
        # The text of SQLite's own error may be bytes of a damaged schema.
        except (sqlite3.Error, UnicodeDecodeError, MemoryError) as error:
            raise RefusedFile(
                "The backup is damaged or cut off. Make a new one in FitNotes."
            ) from error


def _read_guarded(database: sqlite3.Connection) -> dict[str, Table]:
    """Only plain tables: a view could run for ever, or make far more than the file holds."""
    steps, size = count(), 0
    database.text_factory = lambda text: text.decode(errors="replace").replace("\0", "")
    database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LONGEST_CELL)
    database.setlimit(sqlite3.SQLITE_LIMIT_COLUMN, MOST_COLUMNS)
    database.set_progress_handler(lambda: next(steps) > MOST_STEPS, 1000)
    database.execute("PRAGMA trusted_schema = OFF")
    plain = "SELECT lower(name) FROM sqlite_master WHERE type = 'table' AND rootpage > 0"
    present = {name for (name,) in database.execute(plain)}
    tables = {name: Table([], []) for name in READ}
    for name in present & tables.keys():
        rows = database.execute(f"SELECT * FROM {name}")
        columns = tables[name].columns = [column[0].lower() for column in rows.description]
        for number, values in enumerate(rows, start=1):
            cells = ["" if value is None else str(value) for value in values]
            size += sum(map(len, cells)) + CELL_BYTES * len(cells)
            check_count(size, MAX_UNPACKED_BYTES, "bytes once it is read")
            tables[name].add(new_row(number, zip(columns, cells, strict=True)))
    return tables
