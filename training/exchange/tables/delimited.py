"""Reads a table from CSV, with any of the usual delimiters."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from training.exchange.errors import RefusedFile
from training.exchange.limits import MAX_ROWS, check_count
from training.exchange.tables.table import (
    HEADER_WITHIN_LINES,
    IsHeader,
    Record,
    Table,
    column_names,
    rows_under,
)

DELIMITERS = ",;\t|"
MAX_LINES = 8 * MAX_ROWS  # blank lines and the lines of notes are not rows
MAX_LINE_LENGTH = 100_000


def read_delimited(data: bytes, is_header: IsHeader) -> Table | None:
    """The table under the first line that `is_header` accepts, if there is one."""
    lines = list(islice(io.StringIO(_text(data), newline=""), MAX_LINES + 1))
    check_count(len(lines), MAX_LINES, f"lines, for {MAX_ROWS:,} rows")
    for number, line in enumerate(lines[:HEADER_WITHIN_LINES], start=1):
        for delimiter in DELIMITERS:
            header = _split(line[:MAX_LINE_LENGTH], delimiter)
            if is_header(columns := column_names(header)):
                check_count(max(map(len, lines)), MAX_LINE_LENGTH, "characters on a line")
                rows = rows_under(header, _records(lines, number, delimiter))
                table = Table(columns, rows, delimiter)
                _check_complete(table, lines)
                return table
    return None


def _text(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # With next to no sample to judge by, the first encoding that fits every byte wins.
    # A longer sample makes a short UTF-8 file with a few accents look like Windows-1252.
    matches = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        preemptive_behaviour=False,
    )
    return str(matches.best() or "").removeprefix("\ufeff")


def _split(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


def _records(lines: list[str], header_line: int, delimiter: str) -> Iterator[Record]:
    # Strict, or a quote that is never closed would swallow the rest of the file unnoticed.
    reader = csv.reader(
        lines[header_line:], delimiter=delimiter, skipinitialspace=True, strict=True
    )
    while (line := header_line + reader.line_num + 1) <= len(lines):
        try:
            yield line, next(reader)
        except csv.Error as error:
            if header_line + reader.line_num > line or lines[line - 1].count('"') % 2:
                raise RefusedFile(
                    f"The file is damaged or cut off at line {line}: expected a closing quote "
                    "at the end of a cell. Export it again."
                ) from error
            yield line, _split(lines[line - 1], delimiter)  # an unquoted name: "21s" Curl


def _check_complete(table: Table, lines: list[str]) -> None:
    if len(table.rows) < 2 or lines[-1].endswith(("\n", "\r")):
        return
    last = table.rows[-1]
    if last.line == len(lines) and len(last) < min(map(len, table.rows[:-1])):
        raise RefusedFile(
            f"The file is cut off at line {last.line}: expected {len(table.columns)} cells, "
            f"found {len(last)}. Export it again, or complete that line."
        )
