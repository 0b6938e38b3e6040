"""Alpha Progression: a block for each workout, with a small table of sets for each exercise."""

import re
from dataclasses import replace

from training.exchange.cells.units import WEIGHT_UNITS
from training.exchange.readers.sheet.read_rows import read_as
from training.exchange.tables.delimited import lines_of, records_of
from training.exchange.tables.table import Table, new_row
from training.exchange.values import Answers, ParsedLog

SETS_HEADER = re.compile(r'^"?#"?([,;])"?(KG|LBS|REPS)\b', re.MULTILINE | re.IGNORECASE)
START = re.compile(r"\d{4}-\d\d-\d\d\s")
EXERCISE = re.compile(r"\d+\. (.+)", re.DOTALL)
HOURS = re.compile(r"(\d):(\d\d)\s*hr?")  # two digits before the colon are minutes: 45:32 hr
COLUMNS = (
    "date",
    "title",
    "length",
    "exercise",
    "exercise_notes",
    "weight",
    "unit",
    "reps",
    "seconds",
    "rpe",
)
ROLES_BY_HEADING = {
    "reps": "reps",
    "secs": "seconds",
    "sec": "seconds",
    "time": "seconds",
    "rpe": "rpe",
}


def recognises(start: str) -> bool:
    return bool(SETS_HEADER.search(start) and START.search(start))


def read(text: str, answers: Answers) -> ParsedLog:
    delimiter = SETS_HEADER.findall(text)[0][0]
    table = Table(list(COLUMNS), [], delimiter)
    known: dict[str, str] = {}  # of the workout and the exercise in hand
    headings, previous = list[str](), ""
    for line, record in records_of(lines_of(text), 0, delimiter):
        first, second, *_ = cells = [*(cell.strip().replace("\0", "") for cell in record), "", ""]
        if START.match(first):
            known, headings = {"date": first, "title": previous, "length": _length(second)}, []
        elif exercise := EXERCISE.fullmatch(first):
            # A later form has the equipment and the target after the name, behind dots.
            known |= {"exercise": " ".join(exercise[1].split(" · ")[:2]), "exercise_notes": second}
        elif first == "#":
            headings = [*(cell.lower() for cell in cells[: len(COLUMNS)]), ""]
        elif first.isdecimal():
            figures = _figures(headings, cells)
            is_whole = figures.keys() & {"reps", "seconds"} and not any(cells[headings.index("") :])
            damage = "" if is_whole else "a set that does not fit the headings above it"
            table.add(new_row(line, known | figures, damage))
        previous = first
    log = read_as(table, {name: name for name in COLUMNS}, answers, dates_are_starts=True)
    return replace(log, source="Alpha Progression")


def _figures(headings: list[str], cells: list[str]) -> dict[str, str]:
    figures: dict[str, str] = {}
    for heading, cell in zip(headings, cells, strict=False):
        if heading in WEIGHT_UNITS:
            figures |= {"weight": cell, "unit": heading}
        elif heading in ROLES_BY_HEADING:
            figures[ROLES_BY_HEADING[heading]] = cell
    return figures


def _length(text: str) -> str:
    hours = HOURS.fullmatch(text)
    return f"{hours[1]}:{hours[2]}:00" if hours else text.removesuffix("hr").strip()
