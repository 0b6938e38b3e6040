"""Reads a table from an xlsx workbook, after checking that it is safe to unpack."""

import re
import zlib
from collections.abc import Iterator
from datetime import timedelta
from io import BytesIO
from itertools import islice
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from training.exchange.errors import RefusedFile
from training.exchange.limits import (
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    MAX_WORKBOOK_CELLS,
    check_count,
)
from training.exchange.tables.table import (
    HEADER_WITHIN_LINES,
    IsHeader,
    Record,
    Table,
    column_names,
    rows_under,
)

# Beside its own error, zipfile lets through whatever a damaged archive makes it run into.
DAMAGE = (BadZipFile, zlib.error, EOFError, LookupError, OSError, RuntimeError, ValueError)
FILLED_CELL = re.compile(rb"""\sr=["']([A-Za-z]{1,7})(\d{1,10})["'][^<>/]*>""")
SHARED_TEXT = re.compile(rb"<(?:\w+:)?si[\s/>]")
SHARED_TEXT_USE = re.compile(rb"""\st=["']s["'][^<>]*>\s*<(?:\w+:)?v>(\d{1,9})""")


def read_workbook(data: bytes, is_header: IsHeader) -> Table | None:
    """The rows of every visible sheet that has a header: people keep a sheet for each month."""
    try:
        _check_unpacked_size(ZipFile(BytesIO(data)))
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        table = None
        for name in names:
            if found := _table(book.get_sheet_by_name(name), is_header):
                table = _joined(table, found, name) if table else found
    except (CalamineError, OverflowError, *DAMAGE) as error:
        raise RefusedFile(
            "Expected an xlsx workbook, but this one is damaged, cut off or another kind of "
            "archive. Save it again as xlsx or CSV."
        ) from error
    return table


def _check_unpacked_size(archive: ZipFile) -> None:
    """Calamine holds a sheet's whole rectangle, with a copy of its text in every cell."""
    archive.getinfo("xl/workbook.xml")
    parts = archive.infolist()
    size, cells = sum(part.file_size for part in parts), 0
    _check_bytes(size)
    texts = b"".join(archive.read(p) for p in parts if "sharedstrings" in p.filename.lower())
    lengths = [len(text) for text in SHARED_TEXT.split(texts, MAX_WORKBOOK_CELLS)[1:]]
    for part in parts:
        xml = archive.read(part)
        cells += _area(xml)
        check_count(cells, MAX_WORKBOOK_CELLS, "cells, counting the empty ones between")
        size += sum(lengths[int(use[1])] for use in SHARED_TEXT_USE.finditer(xml))
        _check_bytes(size)


def _check_bytes(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        limit = MAX_UNPACKED_BYTES // 10**6
        raise RefusedFile(f"The workbook unpacks to more than the limit of {limit} MB.")


def _area(xml: bytes) -> int:
    columns, height = set(), 0
    for cell in FILLED_CELL.finditer(xml):
        columns.add(cell[1])
        height = max(height, int(cell[2]))
        check_count(height, MAX_ROWS + HEADER_WITHIN_LINES, f"lines, for {MAX_ROWS:,} rows")
    return height * max(map(_column_number, columns), default=0)


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + letter - ord("A") + 1
    return number


def _table(sheet: CalamineSheet, is_header: IsHeader) -> Table | None:
    records = _records(sheet)
    for _, header in islice(records, HEADER_WITHIN_LINES):
        if is_header(columns := column_names(header)):
            return Table(columns, rows_under(header, records))
    return None


def _records(sheet: CalamineSheet) -> Iterator[Record]:
    if sheet.start is not None:
        for line, cells in enumerate(sheet.iter_rows(), start=1):
            yield line, [_text(cell) for cell in cells[:MAX_COLUMNS]]


def _text(cell: object) -> str:
    match cell:
        case float():
            return str(cell).removesuffix(".0")
        case timedelta():
            return str(round(cell.total_seconds()))
    return str(cell)


def _joined(table: Table, more: Table, sheet_name: str) -> Table:
    if not set(table.columns) <= set(more.columns):
        for row in more.rows:
            row.damage = f"on the sheet “{sheet_name}”, whose columns differ from the first's"
    check_count(len(table.rows) + len(more.rows), MAX_ROWS, "rows")
    return Table(table.columns, table.rows + more.rows)
