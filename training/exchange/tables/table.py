"""Rows that know their line numbers and columns, whichever kind of file they came from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from unicodedata import normalize

from training.exchange.limits import MAX_ROWS, check_count
from training.exchange.values import IGNORE, Column

EXAMPLE_LENGTH = 40
NO_DATA = frozenset({"", "0", "0.0", "0,0"})  # apps write 0 in an unused cell


class Row(dict[str, str]):
    """Cells by column name. A column that the file lacks is blank."""

    __slots__ = ("damage", "line", "surplus")
    line: int
    surplus: tuple[str, ...]  # cells beyond the header's last
    damage: str  # why its cells cannot be trusted

    def __missing__(self, column: str) -> str:
        return ""


def new_row(
    line: int, cells: Mapping[str, str] | Iterable[tuple[str, str]], damage: str = ""
) -> Row:
    row = Row(cells)
    row.line, row.surplus, row.damage = line, (), damage
    return row


@dataclass
class Table:
    columns: list[str]
    rows: list[Row]
    delimiter: str = ","
    headings: list[str] = field(default_factory=list)  # as the file wrote them
    sheet: str = ""  # its name in a workbook

    def add(self, row: Row) -> None:
        self.rows.append(row)
        check_count(len(self.rows), MAX_ROWS, "rows")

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

    def example(self, column: str) -> str:
        cells = (row.get(column, "") for row in self.rows)
        return next((cell for cell in cells if cell not in NO_DATA), "")[:EXAMPLE_LENGTH]

    def account(self, roles: Mapping[str, str]) -> tuple[Column, ...]:
        """Every column, with the role that a reader has given it."""
        headings = self.headings or self.columns
        return tuple(
            Column(
                number,
                heading.strip()[:EXAMPLE_LENGTH] or f"Column {number}",
                roles.get(column, IGNORE),
                self.example(column),
            )
            for number, (column, heading) in enumerate(zip(self.columns, headings, strict=True), 1)
        )


def column_name(heading: str) -> str:
    """As words in lower case."""
    return " ".join(normalize("NFKC", heading).strip(' "').replace("_", " ").lower().split())


def column_names(header: list[str]) -> list[str]:
    """A blank or repeated name gets its position added, after a #."""
    columns: dict[str, None] = {}
    for position, name in enumerate(map(column_name, header)):
        while not name or name in columns:
            name = f"{name} #{position}"
        columns[name] = None
    return list(columns)
