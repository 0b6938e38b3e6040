"""What the cells of a sheet's column show about its role."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from training.exchange.cells.dates import EPOCH, Dates, read_time_of_day
from training.exchange.cells.products import order_in
from training.exchange.cells.units import weight_unit_in
from training.exchange.readers.rows import is_no, is_yes
from training.exchange.tables.table import Table
from training.library.names import NameIndex
from training.library.shipped import shipped_lifts

LEADING_NUMBER = re.compile(r"[0-9]{1,9}")
TIME_OF_DAY = re.compile(r"[ T]\d\d?:.*")
HEAVIEST = 1000  # in either unit; a column with more than a typo or two above it holds volumes
EARLIEST_HOUR = 4
MOST_NAMES = 50


def numbers(table: Table, column: str) -> list[int]:
    """The whole part of each cell that starts with one."""
    return [int(found[0]) for row in table.rows if (found := LEADING_NUMBER.match(row[column]))]


def date_columns(table: Table, candidates: list[str]) -> list[str]:
    """Those that hold dates. A timestamp comes last, as it may be when the row was written."""

    def holds_dates(column: str) -> bool:
        dates, cells = _dates(table, column), table.cells(column)
        return 2 * sum(bool(dates.get(cell)) for cell in cells) > len(cells)

    def is_stamp(column: str) -> bool:
        return "stamp" in column or bool(EPOCH.fullmatch(table.example(column)))

    return sorted(filter(holds_dates, candidates), key=is_stamp)


def same_days(table: Table, first: str, second: str) -> float:
    """The share of rows on which two columns agree."""

    def days(column: str) -> list[int | None]:
        moments = map(_dates(table, column).get, (row[column] for row in table.rows))
        return [moment.toordinal() if moment else None for moment in moments]

    pairs = [pair for pair in zip(days(first), days(second), strict=True) if all(pair)]
    return sum(one == other for one, other in pairs) / max(1, len(pairs))


def names_exercises(table: Table, column: str) -> bool:
    """Rather than workouts, as a column headed Name or Workout may."""
    names = list(table.cells(column))[:MOST_NAMES]
    return 0 < len(names) <= 2 * sum(_library().match(name) is not None for name in names)


def is_like_weights(table: Table, column: str) -> bool:
    found = numbers(table, column)
    return bool(table.example(column)) and 50 * sum(n > HEAVIEST for n in found) <= len(found)


def holds_weights(table: Table, reps: str) -> bool:
    """A column of reps has the weights too, as in 3x10x25lb."""
    cells = (re.sub("[x×]", " ", cell.lower()) for cell in table.cells(reps))
    return bool(order_in(reps)) or any(map(weight_unit_in, cells))


def is_time_of_day(table: Table, column: str) -> bool:
    """Rather than how long something took, as 1:15 is."""
    clocks = [read_time_of_day(cell) for cell in table.cells(column)]
    return 2 * sum(bool(clock and clock.hour >= EARLIEST_HOUR) for clock in clocks) > len(clocks)


def is_yes_or_no(table: Table, column: str) -> bool:
    cells = table.cells(column)
    return any(map(is_yes, cells)) and all(is_yes(cell) or is_no(cell) for cell in cells)


def counting_up(
    table: Table, day: str, exercise: str, person: str, column: str
) -> tuple[float, int]:
    """The share of figures above 1 that follow the one below them, and the highest figure."""
    by_exercise, name, date = defaultdict(list), "", ""
    for row in table.rows:
        name, date = row[exercise] or name, TIME_OF_DAY.sub("", row[day]) or date
        if found := LEADING_NUMBER.match(row[column]):
            by_exercise[date, name, row[person]].append(int(found[0]))
    steps = [pair for figures in by_exercise.values() for pair in pairwise(figures)]
    above_one = [n for figures in by_exercise.values() for n in figures if n > 1]
    # A log may have its newest row first.
    following = max(sum(b - a == step for a, b in steps) for step in (1, -1))
    has_ones = any(1 in figures for figures in by_exercise.values())
    return has_ones * following / max(1, len(above_one)), max(above_one, default=1)


def shared_days(table: Table, day: str, exercise: str, column: str) -> float:
    """The share of days on which one exercise stands under several of the column's names."""
    names, lift, date = defaultdict(set), "", ""
    for row in table.rows:
        lift, date = row[exercise] or lift, TIME_OF_DAY.sub("", row[day]) or date
        names[date, lift].add(row[column].casefold())
    shared = {date for (date, _), found in names.items() if len(found - {""}) > 1}
    return len(shared) / max(1, len({date for date, _ in names}))


def never_one(table: Table, column: str) -> bool:
    found = numbers(table, column)
    return bool(found) and min(found) > 1


def fills_in_for(table: Table, column: str, reps: Sequence[str]) -> bool:
    """It is mostly filled where there are no reps, as the time of a hold is."""
    filled = [row for row in table.rows if row[column].strip("0.,:")]
    return 2 * sum(not any(row[each].strip("0.,") for each in reps) for row in filled) > len(filled)


def is_one_a_day(table: Table, column: str, day: Sequence[str]) -> bool:
    """It is the same on every row of a date, as a workout's length is."""
    by_day = defaultdict(set)
    for row in table.rows:
        by_day[tuple(row[each] for each in day)].add(row[column])
    return all(len(cells - {""}) <= 1 for cells in by_day.values())


def _dates(table: Table, column: str) -> Dates:
    return Dates(table, "dmy", column)  # any order shows what is a date


@cache
def _library() -> NameIndex:
    return NameIndex(shipped_lifts())
