"""Looks into an xlsx workbook's XML for what calamine does not tell: sizes, and missing values."""

import re
from io import BytesIO
from zipfile import ZipFile

from training.exchange.errors import RefusedFile
from training.exchange.limits import MAX_ROWS, MAX_UNPACKED_BYTES, MAX_WORKBOOK_CELLS, check_count
from training.exchange.tables.records import HEADER_WITHIN_LINES

NO_VALUE = "#formula"
ROW_OR_CELL = re.compile(rb"<(?:\w+:)?(row|c)(\s[^<>]*|/)?>")
REFERENCE = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{0,7})(\d{1,10})["']""")
SHARED_TEXT = re.compile(rb"<(?:\w+:)?si[\s/>]")
SHARED_TEXT_USE = re.compile(rb"""\st=["']s["'][^<>]*>\s*<(?:\w+:)?v>(\d{1,9})""")
# A formula that was never calculated, or whose result is an error. Empty text is a real result.
FAILED_FORMULA = re.compile(
    rb"""<c(\sr="\w+")?(?![^<>]*t="str")[^<>]*><f[^<>]*>([^<>]*</f>)?(<v\s*/>|<v>(#[^<>]*)?</v>)?</c>"""
)


def check_unpacked_size(archive: ZipFile) -> None:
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


def with_failed_formulas_marked(data: bytes) -> BytesIO:
    """Calamine reads such a cell as empty, which would pass for a set without a weight."""
    marked = rb'<c\1 t="inlineStr"><is><t>' + NO_VALUE.encode() + b"</t></is></c>"
    with ZipFile(BytesIO(data)) as archive, ZipFile(output := BytesIO(), "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            copy.writestr(name, FAILED_FORMULA.sub(marked, archive.read(name)))
    output.seek(0)
    return output


def _area(xml: bytes) -> int:
    """A row or a cell that does not name its place follows the one before it."""
    row = column = height = width = 0
    for tag in ROW_OR_CELL.finditer(xml):
        attributes = tag[2] or b""
        place = REFERENCE.search(attributes)
        if tag[1] == b"row":
            row, column = int(place[2]) if place else row + 1, 0
            continue
        column = _column_number(place[1]) if place else column + 1
        if not attributes.endswith(b"/"):  # an empty cell takes no room
            height, width = max(height, row, int(place[2]) if place else 0), max(width, column)
            check_count(height, MAX_ROWS + HEADER_WITHIN_LINES, f"lines, for {MAX_ROWS:,} rows")
            if height * width > MAX_WORKBOOK_CELLS:
                break
    return height * width


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + letter - ord("A") + 1
    return number
