"""Reads numbers, with the decimal mark that the whole file shows."""

import re
from decimal import Decimal
from functools import lru_cache
from unicodedata import normalize

from training.exchange.errors import RefusedFile, SkippedRow
from training.exchange.tables.table import Table
from training.exchange.tables.workbook_parts import NO_VALUE

TOO_LARGE = 10**8  # the log's columns hold less than ten times this
ZERO = Decimal(0)
LONGEST = 40  # characters
REMEMBERED = 1024  # cells
SPELLINGS = {
    ".": re.compile(r"[-+]?((\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?|\.\d+)([eE][-+]?\d\d?)?"),
    ",": re.compile(r"[-+]?((\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?|,\d+)([eE][-+]?\d\d?)?"),
}


class Numbers:
    """The numbers in some columns of a table. Apps write 0 in an unused cell, so 0 is None."""

    def __init__(self, table: Table, *columns: str) -> None:
        lines = table.cells(*columns)
        readings = {text: _readings(text) for text in lines if len(text) <= LONGEST}
        marks = {mark for found in readings.values() if len(found) == 1 for mark in found}
        if not marks and table.delimiter == ",":
            marks = {"."}  # where a comma is the decimal mark, spreadsheets separate by semicolons
        self._values: dict[str, Decimal] = {"": ZERO}
        for text, found in readings.items():
            values = set(found.values())
            if len(values) > 1 and len(marks) == 1:
                values = {found[mark] for mark in marks}
            if len(values) > 1:
                raise RefusedFile(
                    f"Line {lines[text]}: {text} could be {min(values)} or {max(values)}. "
                    "Save the file without thousands separators and with one decimal mark."
                )
            if values:
                self._values[text] = values.pop()
        # Most figures of a log recur.
        self.signed = lru_cache(REMEMBERED)(self._signed)
        self.amount = lru_cache(REMEMBERED)(self._amount)
        self.count = lru_cache(REMEMBERED)(self._count)
        self.rounded = lru_cache(REMEMBERED)(self._rounded)

    def get(self, text: str) -> Decimal:
        """For a hint, where an unreadable cell may count as 0."""
        return self._values.get(text, ZERO)

    def _signed(self, text: str) -> Decimal | None:
        if (value := self._values.get(text)) is None:
            if "%" in text:
                raise SkippedRow("a percentage, in place of the weight or the amount itself")
            is_formula = text == NO_VALUE
            raise SkippedRow(
                "a formula without a value" if is_formula else "a number that cannot be read"
            )
        if value and abs(value) >= TOO_LARGE:
            raise SkippedRow("a number too large to store")
        return value or None

    def _amount(self, text: str, times: Decimal | int = 1) -> Decimal | None:
        if not (value := self.signed(text)):
            return None
        if not 0 < value * times < TOO_LARGE:
            raise SkippedRow("a negative or impossibly large amount")
        return value * times

    def _count(self, text: str) -> int | None:
        value = self.amount(text) or 0
        if value % 1:
            raise SkippedRow("repetitions that are not a whole number")
        return int(value) or None

    def _rounded(self, text: str) -> int | None:
        return round(self.amount(text) or 0) or None

    def rpe(self, text: str) -> Decimal | None:
        """None for anything but 1 to 10: a bad rating is no reason to lose its set."""
        value = self._values.get(text)
        return value if value and 1 <= value <= 10 else None


def _readings(text: str) -> dict[str, Decimal]:
    """What the text is worth under each decimal mark that it can be read with."""
    text = normalize("NFKC", text).replace("−", "-")
    text = re.sub(r"(?<=\d)[\s'’](?=\d{3}\b)", "", text)
    return {
        mark: Decimal(text.replace("," if mark == "." else ".", "").replace(",", "."))
        for mark, spelling in SPELLINGS.items()
        if spelling.fullmatch(text)
    }
