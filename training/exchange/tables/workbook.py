"""Reads the tables of an xlsx workbook, after checking that it is safe to unpack."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from io import BytesIO
from itertools import chain, islice
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from training.exchange.errors import RefusedFile
from training.exchange.limits import MAX_COLUMNS
from training.exchange.tables.records import (
    HEADER_WITHIN_LINES,
    IsHeader,
    Record,
    known_header,
    table_start,
    tables_from,
)
from training.exchange.tables.table import Table
from training.exchange.tables.workbook_parts import check_unpacked_size, with_cells_as_shown

ZIP_SIGNATURE = b"PK\x03\x04"
# Beside its own error, zipfile lets through whatever a damaged archive makes it run into.
DAMAGE = (BadZipFile, zlib.error, EOFError, LookupError, OSError, RuntimeError, ValueError)


def read_workbook(data: bytes, is_header: IsHeader, only: str = "") -> list[Table]:
    """Those of the named sheet, or of every visible one: people keep a sheet for each month."""
    names = sheet_names(data)
    if only:
        names = [_sheet_named(only, names)]
    with _refusing_damage():
        book = CalamineWorkbook.from_filelike(with_cells_as_shown(data))
        return [
            table for name in names for table in _tables(book.get_sheet_by_name(name), is_header)
        ]


def sheet_names(data: bytes) -> list[str]:
    """The visible ones. A file that is no workbook has none."""
    if not data.startswith(ZIP_SIGNATURE):
        return []
    with _refusing_damage():
        check_unpacked_size(ZipFile(BytesIO(data)))
        sheets = CalamineWorkbook.from_filelike(BytesIO(data)).sheets_metadata
    return [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]


def _sheet_named(wanted: str, names: list[str]) -> str:
    for name in names:
        if name.strip().casefold() == wanted.strip().casefold():
            return name
    raise RefusedFile(f"The workbook has no sheet “{wanted}”. Its sheets are {', '.join(names)}.")


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (CalamineError, OverflowError, *DAMAGE) as error:
        raise RefusedFile(
            "Expected an xlsx workbook, but this one is damaged, cut off or another kind of "
            "archive. Save it again as xlsx or CSV."
        ) from error


def _tables(sheet: CalamineSheet, is_header: IsHeader) -> list[Table]:
    records = _records(sheet)
    head = list(islice(records, HEADER_WITHIN_LINES))
    if (place := known_header(head, is_header)) is None:
        place = table_start(head)
    tables = [] if place is None else tables_from(chain(head[place:], records), is_header)
    for table in tables:
        table.sheet = sheet.name
    return tables


def _records(sheet: CalamineSheet) -> Iterator[Record]:
    """A cell that is merged down several rows counts for each of them."""
    if sheet.start is None:
        return
    left = sheet.start[1]
    merged_until = {
        (top, column - left): bottom
        for (top, column), (bottom, _) in sheet.merged_cell_ranges or ()
    }
    carried: dict[int, tuple[int, str]] = {}  # by column, the last row and the text
    for row, cells in enumerate(sheet.iter_rows()):
        texts = [_text(cell) for cell in cells[: MAX_COLUMNS + 1]]
        for column, text in enumerate(texts) if merged_until and any(texts) else ():
            if (row, column) in merged_until:
                carried[column] = (merged_until[row, column], text)
            elif column in carried and row <= carried[column][0]:
                texts[column] = carried[column][1]
        yield row + 1, texts


def _text(cell: object) -> str:
    match cell:
        case float():
            return str(cell).removesuffix(".0")
        case timedelta():
            minutes, seconds = divmod(round(cell.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(cell)
