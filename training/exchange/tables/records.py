"""Finds the headers among a file's records, and makes a table of what is under each."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain, islice, zip_longest

from training.exchange.limits import MAX_CELLS, MAX_COLUMNS, check_count
from training.exchange.tables.table import Table, column_names, new_row

HEADER_WITHIN_LINES = 30  # a sheet may have titles above its header
FEWEST_COLUMNS = 3  # a date, an exercise and reps
FIRST_CELLS = 3
LONGEST_DATE = 40  # characters
MONTH = r"[^\W\d]{3,10}"
LIKE_A_DATE = re.compile(rf"\d{{4}}|\d\D+\d+\D+\d|\d\W*{MONTH}\W*\d\d|{MONTH}\W+\d\d?\W+\d\d")
LIKE_A_FIGURE = re.compile(r"[\d.,]+")

Record = tuple[int, list[str]]  # a line number, and the cells that start on it
IsHeader = Callable[[list[str]], bool]


def known_header(head: Sequence[Record], is_header: IsHeader) -> int | None:
    """Its place among a file's first records."""
    names = (column_names(cells[:MAX_COLUMNS]) for _, cells in head)
    return next((place for place, columns in enumerate(names) if is_header(columns)), None)


def table_start(head: Sequence[Record]) -> int | None:
    """Where a table starts whose header is unknown, or which has none. Titles may be above it."""
    full = {
        place: cells
        for place, (_, cells) in enumerate(head)
        if sum(map(bool, cells)) >= FEWEST_COLUMNS
    }
    # A title may have a date and a figure too, but then the next record has only words.
    rows = (
        place
        for place, below in zip_longest(full, list(full.values())[1:])
        if _is_a_row(full[place]) and (not below or any(map(_is_a_value, below)))
    )
    if (first_row := next(rows, None)) is None:
        return next(iter(full), None)
    width = _width(full[first_row])
    words = {
        place: sum(bool(cell) and not _is_a_value(cell) for cell in cells)
        for place, cells in full.items()
        if place < first_row and len(cells) >= width
    }
    return max(reversed(words), key=words.__getitem__, default=first_row)


def has_dates(table: Table) -> bool:
    """In the first few filled cells of any column."""
    columns = (filter(None, (row[column] for row in table.rows)) for column in table.columns)
    cells = (cell for column in columns for cell in islice(column, FIRST_CELLS))
    return any(cell.isprintable() and _is_like_a_date(cell) for cell in cells)


def tables_from(
    records: Iterator[Record], is_header: IsHeader, delimiter: str = ","
) -> list[Table]:
    """The records begin with a header, or else a row. A later header starts another table."""
    line, header = next(records)
    check_count(_width(header), MAX_COLUMNS, "columns")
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


def _width(cells: list[str]) -> int:
    return max((number for number, cell in enumerate(cells, 1) if cell), default=0)


def _is_a_row(cells: list[str]) -> bool:
    return any(map(_is_like_a_date, cells)) and any(map(LIKE_A_FIGURE.fullmatch, cells))


def _is_a_value(cell: str) -> bool:
    return _is_like_a_date(cell) or bool(LIKE_A_FIGURE.fullmatch(cell))


def _is_like_a_date(cell: str) -> bool:
    return bool(LIKE_A_DATE.search(cell[:LONGEST_DATE]))


def _tidy(cell: str) -> str:
    cell = cell.replace("\0", "")  # PostgreSQL cannot store a NUL
    # A leading apostrophe marks text that is to be taken as it stands.
    return cell if cell.startswith("'") else cell.strip()
