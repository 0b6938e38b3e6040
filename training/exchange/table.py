"""Turns a file's bytes into rows that know their line numbers."""

import csv
import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from training.exchange.errors import RefusedFile

MAX_BYTES = 25_000_000
MAX_ROWS = 250_000
DELIMITERS = ",;\t|"
HEADER_WITHIN_LINES = 30  # a sheet may have titles above its header


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: dict[str, str]  # by column name, as words in lower case
    damage: str = ""  # why its cells cannot be trusted

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


@dataclass(frozen=True)
class Table:
    columns: list[str]
    rows: list[Row]
    delimiter: str

    def first_of(self, *columns: str) -> str:
        """Whichever of a column's names this file uses, or an empty string."""
        return next((column for column in columns if column in self.columns), "")

    def cells(self, *columns: str) -> dict[str, int]:
        """Each distinct text in those columns, with the first line that holds it."""
        rows = [row for row in reversed(self.rows) if not row.damage]
        return {text: row.line for row in rows for column in columns if (text := row[column])}


def read_table(data: bytes, is_header: Callable[[list[str]], bool]) -> Table | None:
    """The table under the first line that `is_header` accepts, if there is one."""
    text = _text(data)
    for above, line in enumerate(islice(io.StringIO(text), HEADER_WITHIN_LINES)):
        for delimiter in DELIMITERS:
            names = next(csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter), [])
            columns = [
                " ".join(name.strip(' "').replace("_", " ").lower().split()) for name in names
            ]
            if is_header(columns):
                rows = list(islice(_rows(text, above + 1, columns, delimiter), MAX_ROWS + 1))
                if len(rows) > MAX_ROWS:
                    raise RefusedFile(f"The file has more than the limit of {MAX_ROWS:,} rows.")
                return Table(columns, rows, delimiter)
    return None


def _text(data: bytes) -> str:
    from charset_normalizer import from_bytes

    if len(data) > MAX_BYTES:
        raise RefusedFile(f"The file is larger than the limit of {MAX_BYTES // 10**6} MB.")
    text = str(from_bytes(data).best() or "").removeprefix("\ufeff")
    # PostgreSQL cannot store a NUL.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")


def _rows(text: str, header_line: int, columns: list[str], delimiter: str) -> Iterator[Row]:
    lines = islice(io.StringIO(text), header_line, None)
    # Strict, or a quote that is never closed would swallow the rest of the file unnoticed.
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    unended_line = text.count("\n") + 1
    line = header_line + 1
    try:
        for record in reader:
            cells = [cell.strip() for cell in record]
            damage = ""
            if any(cells[len(columns) :]):
                damage = "more cells than the header has"
            elif line == unended_line and len(cells) < len(columns):
                damage = "cut off by the end of the file"
            if any(cells):
                yield Row(line, dict(zip(columns, cells, strict=False)), damage)
            line = header_line + reader.line_num + 1
    except csv.Error as error:
        raise RefusedFile(
            f"The file is damaged or cut off at line {line} ({error}). Export it again."
        ) from error
