"""Reads a table from CSV, with any of the usual delimiters."""

import csv
import io
from collections.abc import Iterator
from itertools import chain, islice

from training.exchange.errors import RefusedFile
from training.exchange.limits import MAX_ROWS, check_count
from training.exchange.tables.records import (
    HEADER_WITHIN_LINES,
    IsHeader,
    Record,
    known_header,
    table_start,
    tables_from,
)
from training.exchange.tables.table import Table

DELIMITERS = ",;\t|"
MAX_LINES = 8 * MAX_ROWS  # blank lines and the lines of notes are not rows
MAX_LINE_LENGTH = 100_000


def read_delimited(text: str, is_header: IsHeader) -> list[Table]:
    """The tables from the first line that `is_header` accepts, or else from where one starts."""
    lines = lines_of(text)
    top = [line[:MAX_LINE_LENGTH] for line in lines[:HEADER_WITHIN_LINES]]
    heads = {
        delimiter: [(number, _split(line, delimiter)) for number, line in enumerate(top, start=1)]
        for delimiter in sorted(DELIMITERS, key="".join(top).count, reverse=True)
    }
    starts = [(each, known_header(head, is_header)) for each, head in heads.items()]
    starts += [(each, table_start(head)) for each, head in heads.items()]
    for delimiter, place in starts:
        if place is not None:
            records = chain([heads[delimiter][place]], records_of(lines, place + 1, delimiter))
            tables = tables_from(records, is_header, delimiter)
            _check_complete(tables[-1], lines)
            return tables
    return []


def lines_of(text: str) -> list[str]:
    lines = list(islice(io.StringIO(text, newline=""), MAX_LINES + 1))
    check_count(len(lines), MAX_LINES, f"lines, for {MAX_ROWS:,} rows")
    return lines


def _split(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


def records_of(lines: list[str], header_line: int, delimiter: str) -> Iterator[Record]:
    """Those after that line."""
    check_count(max(map(len, lines)), MAX_LINE_LENGTH, "characters on a line")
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
