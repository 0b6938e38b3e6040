"""Looks into an xlsx workbook's XML for what calamine does not tell: sizes, formats and gaps."""

import re
from html import unescape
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
ERROR_CELL = re.compile(rb"""<c(\sr="\w+")?(?=[^<>]*\st="e")[^<>]*><v>[^<>]*</v></c>""")
NUMBER_CELL = re.compile(
    rb"""<c(?![^<>]*\st="[^n])(\s[^<>]*[^<>/])>(?:<f[^<>]*>(?:[^<>]*</f>)?)?"""
    rb"<v>(-?\d{1,9}(?:\.\d{1,30})?(?:[eE]-\d\d?)?)</v></c>"
)
ATTRIBUTE = re.compile(rb'\s(\w{1,20})="([^"]*)"')
BUILT_IN_FORMATS = {b"9": "0%", b"10": "0.00%", b"20": "h:mm"}
LITERAL = re.compile(r'"[^"]*"|[\\_].|\[\$[^\[\]]*\]|;.*')  # parts of a format that show no value
HOURS_AND_MINUTES = re.compile(r"\[?hh?\]?:mm")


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


def with_cells_as_shown(data: bytes) -> BytesIO:
    """Turns into text the cells whose value alone would mislead.

    Calamine reads a failed formula as empty, 75% as 0.75, and a plank of 1:15 as 75 minutes.
    """
    with ZipFile(BytesIO(data)) as archive, ZipFile(output := BytesIO(), "w") as copy:
        names = dict.fromkeys(archive.namelist())
        formats = _formats(archive.read("xl/styles.xml")) if "xl/styles.xml" in names else {}
        for name in names:
            xml = archive.read(name)
            for failed in (FAILED_FORMULA, ERROR_CELL):
                xml = failed.sub(_text_cell(rb"\1", NO_VALUE), xml)
            if formats:
                xml = NUMBER_CELL.sub(lambda cell: _as_shown(cell, formats), xml)
            copy.writestr(name, xml)
    output.seek(0)
    return output


def _formats(styles: bytes) -> dict[bytes, str]:
    """By the number of a style, its format if that is a percentage, or hours and minutes."""
    own = (dict(ATTRIBUTE.findall(tag)) for tag in re.findall(rb"<numFmt\s[^<>]*>", styles))
    codes = BUILT_IN_FORMATS | {
        each.get(b"numFmtId", b""): LITERAL.sub("", unescape(each.get(b"formatCode", b"").decode()))
        for each in own
    }
    of_cells = styles.partition(b"<cellXfs")[2].partition(b"</cellXfs>")[0]
    used = (dict(ATTRIBUTE.findall(tag)) for tag in re.findall(rb"<xf\b[^<>]*>", of_cells))
    formats = (codes.get(each.get(b"numFmtId", b""), "").lower() for each in used)
    return {
        b"%d" % number: code
        for number, code in enumerate(formats)
        if "%" in code or HOURS_AND_MINUTES.fullmatch(code)
    }


def _as_shown(cell: re.Match[bytes], formats: dict[bytes, str]) -> bytes:
    attributes = dict(ATTRIBUTE.findall(cell[1]))
    code, value = formats.get(attributes.get(b"s", b"0"), ""), float(cell[2])
    place = b' r="%s"' % attributes[b"r"] if b"r" in attributes else b""
    if "%" in code:
        return _text_cell(place, f"{value * 100:g}%")
    minutes, seconds = divmod(round(value * 86400), 60)
    # A cell with a date in it, or with seconds, holds more than it shows.
    if code and not seconds and value >= 0 and (value < 1 or "[" in code):
        return _text_cell(place, f"{minutes // 60}:{minutes % 60:02}")
    return cell[0]


def _text_cell(place: bytes, text: str) -> bytes:
    return b'<c%s t="inlineStr"><is><t>%s</t></is></c>' % (place, text.encode())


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
