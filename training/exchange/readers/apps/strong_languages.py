"""Understands a translated Strong export by its shape, without knowing the language."""

from collections import Counter
from collections.abc import Callable
from itertools import groupby

from training.exchange.cells.units import weight_unit_in
from training.exchange.readers.rows import KINDS
from training.exchange.readers.sheet.headings import role_of
from training.exchange.tables.table import Row, Table

REST = "a rest timer"
NOTE = "a note, kept with its exercise's sets"

LAYOUTS = [
    layout.split(",")
    for layout in (
        "date,workout name,duration,exercise name,set order,weight,reps,distance,seconds,"
        "notes,workout notes,rpe",
        "date,workout name,duration,exercise name,set order,weight,reps,distance,seconds,rpe",
        "workout #,date,workout name,duration (sec),exercise name,set order,weight,reps,rpe,"
        "distance (meters),seconds,notes,workout notes",
    )
]
ROLES = {"date": "date", "exercise": "exercise name", "weight": "weight", "reps": "reps"}


def english_columns(columns: list[str]) -> list[str]:
    """The English header that this one translates, or an empty list."""
    for layout in LAYOUTS:
        if len(columns) == len(layout) and columns[layout.index("rpe")] == "rpe":
            # A lifter's own sheet can be as wide, but has its columns in other places.
            roles = [ROLES.get(role_of(column)) for column in columns]
            in_place = all(role in (None, name) for role, name in zip(roles, layout, strict=True))
            if in_place and not {"exercise", "sets"} & set(columns):
                unit = weight_unit_in(columns[layout.index("weight")])
                return [unit if unit and name == "weight" else name for name in layout]
    return []


def set_kinds(table: Table, has_figures: Callable[[Row], bool]) -> dict[str, str]:
    """What each word in the Set Order column marks: a kind of set, REST or NOTE."""
    marks = {text for text in table.cells("set order") if any(map(str.isalpha, text))}
    marked = [row for row in table.rows if row["set order"] in marks] if marks else []
    on_sets = {row["set order"] for row in marked if has_figures(row)}
    timed = {row["set order"] for row in marked if row["seconds"].strip("0.,")}
    opening = _opening_marks(table.rows, marks) if marks else set()

    def kind(mark: str) -> str:
        if known := KINDS.get(mark.lower()):
            return known
        if mark in on_sets or len(mark) == 1:
            return "warmup" if mark in opening else "normal"
        return REST if mark in timed else NOTE

    return {mark: kind(mark) for mark in marks}


def _opening_marks(rows: list[Row], marks: set[str]) -> set[str]:
    """Those that mostly come before an exercise's first numbered set, as warm-ups do."""
    votes: Counter[str] = Counter()
    for _, run in groupby(rows, lambda row: (row["date"], row["exercise name"])):
        orders = [row["set order"] for row in run]
        first = next((index for index, order in enumerate(orders) if order not in marks), 0)
        votes.update(orders[:first])
        votes.subtract(order for order in orders[first:] if order in marks)
    return set(+votes)
