"""Finds the headers among a file's records, and makes a table of what is under each."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain

from training.exchange.limits import MAX_CELLS, MAX_COLUMNS, check_count
from training.exchange.tables.table import Table, column_names, new_row

HEADER_WITHIN_LINES = 30  # a sheet may have titles above its header
FEWEST_COLUMNS = 3  # a date, an exercise and reps
LIKE_A_DATE = re.compile(r"\d{4}|\d\D+\d+\D+\d")
LIKE_A_FIGURE = re.compile(r"[\d.,]+")

Record = tuple[int, list[str]]  # a line number, and the cells that start on it
IsHeader = Callable[[list[str]], bool]


def known_header(head: Sequence[Record], is_header: IsHeader) -> int | None:
    """Its place among a file's first records."""
    names = (column_names(cells[:MAX_COLUMNS]) for _, cells in head)
    return next((place for place, columns in enumerate(names) if is_header(columns)), None)


def first_full_record(head: Sequence[Record]) -> int | None:
    """Where a table starts whose header is unknown, or which has none."""
    filled = (sum(map(bool, cells)) for _, cells in head)
    return next((place for place, count in enumerate(filled) if count >= FEWEST_COLUMNS), None)


def tables_from(
    records: Iterator[Record], is_header: IsHeader, delimiter: str = ","
) -> list[Table]:
    """The records begin with a header, or else a row. A later header starts another table."""
    line, header = next(records)
    check_count(
        max((n for n, cell in enumerate(header, 1) if cell), default=0), MAX_COLUMNS, "columns"
    )
    header = header[:MAX_COLUMNS]
    if not is_header(column_names(header)) and _is_a_row(header):
        records, header = chain([(line, header)], records), [""] * len(header)
    tables = [table := Table(column_names(header), [], delimiter, header)]
    tidy = cache(_tidy)  # equal cells then share one string, which halves a long file's memory
    headings, cell_count = set(map(tidy, header)) - {""}, 0
    for line, record in records:
        if record == header or not any(cells := list(map(tidy, record[:MAX_COLUMNS]))):
            continue
        if len(headings.intersection(cells)) > 1 and is_header(columns := column_names(cells)):
            header = record
            tables.append(table := Table(columns, [], delimiter, cells))
            continue
        row = new_row(line, zip(table.columns, cells, strict=False))
        row.surplus = tuple(cells[len(table.columns) :])
        row.damage = "more cells than the header has" if any(row.surplus) else ""
        table.add(row)
        check_count(cell_count := cell_count + len(cells), MAX_CELLS, "cells")
    return tables


def _is_a_row(cells: list[str]) -> bool:
    return any(map(LIKE_A_DATE.search, cells)) and any(map(LIKE_A_FIGURE.fullmatch, cells))


def _tidy(cell: str) -> str:
    cell = cell.replace("\0", "")  # PostgreSQL cannot store a NUL
    # A leading apostrophe marks text that is to be taken as it stands.
    return cell if cell.startswith("'") else cell.strip()
