"""Rows that know their line numbers and columns, whichever kind of file they came from."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from unicodedata import normalize

from training.exchange.limits import MAX_COLUMNS, MAX_ROWS, check_count

HEADER_WITHIN_LINES = 30  # a sheet may have titles above its header

Record = tuple[int, list[str]]  # a line number, and the cells that start on it
IsHeader = Callable[[list[str]], bool]


class Row(dict[str, str]):
    """Cells by column name. A column that the file lacks is blank."""

    __slots__ = ("damage", "line", "surplus")
    line: int
    surplus: tuple[str, ...]  # cells beyond the header's last
    damage: str  # why its cells cannot be trusted

    def __missing__(self, column: str) -> str:
        return ""


@dataclass
class Table:
    columns: list[str]
    rows: list[Row]
    delimiter: str = ","

    def first_of(self, *columns: str) -> str:
        """Whichever of a column's names this file uses, or an empty string."""
        return next((column for column in columns if column in self.columns), "")

    def rename(self, columns: list[str]) -> None:
        self.columns = columns
        for row in self.rows:
            cells = list(row.values())
            row.clear()
            row.update(zip(columns, cells, strict=False))

    def cells(self, *columns: str) -> dict[str, int]:
        """Each distinct text in those columns, with the first line that holds it."""
        rows = [row for row in reversed(self.rows) if not row.damage]
        present = [column for column in columns if column in self.columns]
        return {text: row.line for row in rows for column in present if (text := row[column])}


def column_names(header: list[str]) -> list[str]:
    """As words in lower case. A blank or repeated name gets its position added."""
    columns: list[str] = []
    for position, cell in enumerate(header[:MAX_COLUMNS]):
        name = " ".join(normalize("NFKC", cell).strip(' "').replace("_", " ").lower().split())
        columns.append(name if name and name not in columns else f"{name} {position}")
    return columns


def rows_under(header: list[str], records: Iterable[Record]) -> list[Row]:
    columns, rows = column_names(header), list[Row]()
    tidy = cache(_tidy)  # equal cells then share one string, which halves a long file's memory
    for line, record in records:
        if record == header or not any(cells := list(map(tidy, record))):
            continue
        row = Row(zip(columns, cells, strict=False))
        row.line, row.surplus = line, tuple(cells[len(header) : MAX_COLUMNS])
        row.damage = "more cells than the header has" if any(row.surplus) else ""
        rows.append(row)
        check_count(len(rows), MAX_ROWS, "rows")
    return rows


def _tidy(cell: str) -> str:
    cell = cell.replace("\0", "")  # PostgreSQL cannot store a NUL
    # A leading apostrophe marks text that is to be taken as it stands.
    return cell if cell.startswith("'") else cell.strip()
