"""Reads what lifters type in a sheet: 100 kg, BW+10, 3x8, 8/8/6, 45s."""

import re
from functools import lru_cache

from training.exchange.cells.durations import read_seconds
from training.exchange.cells.numbers import TOO_LARGE
from training.exchange.cells.units import WEIGHT_UNITS
from training.exchange.errors import SkippedRow
from training.exchange.tables.table import Table

Effort = tuple[int | None, int | None]  # one set's repetitions and seconds

MOST_SETS = 100  # on one row
TYPED = re.compile(r"[^\d.,]")
BODY = re.compile(r"^(body ?weight|body|bw|b\.w\.|b/w|none|n/a|[-–—]$)\s*")
WITH_UNIT = re.compile(rf"(.*?)\s*({'|'.join(WEIGHT_UNITS)})\.?")
WHOLE = re.compile(r"(\d{1,8}(?:\.\d{1,20})?(?:e\+?0?\d)?)(?:,0+)?\s*(?:reps?|sets?|x)?")
SETS_BY_REPS = re.compile(r"(1?\d)\s*[x×*]\s*(\d.*)")  # 60x5 is a weight, not 60 sets
SEVERAL = re.compile(r"\d{1,3}(\s*[,/;\s]\s*\d{1,3})+")
HELD = re.compile(r"\d+\s*(s|secs?|seconds?|mins?|minutes?)|\d+(:\d\d){1,2}")


def take_units(table: Table, *weights: str) -> None:
    """Leaves the number in each weight's cell, and moves a unit to the column `<weight> unit`."""
    for column in weights:
        typed = {text: _split_weight(text) for text in table.cells(column) if TYPED.search(text)}
        for row in table.rows if typed else ():
            if row[column] in typed:
                row[column], unit = typed[row[column]]
                row[f"{column} unit"] = unit or row[f"{column} unit"]


def _split_weight(text: str) -> tuple[str, str]:
    """The number, and the unit if one is written. Body weight adds nothing to the number."""
    text = re.sub(r"^([-+]) ", r"\1", BODY.sub("", " ".join(text.lower().split())))
    match = WITH_UNIT.fullmatch(text)
    return (match[1], match[2]) if match else (text, "")


@lru_cache(maxsize=1024)
def read_efforts(sets: str, reps: str) -> tuple[Effort, ...]:
    sets, reps = sets.lower(), reps.lower()
    if both := SETS_BY_REPS.fullmatch(reps or sets):
        sets, reps = both.groups()
    if SEVERAL.fullmatch(reps) and not WHOLE.fullmatch(reps):
        efforts = tuple(map(_effort, re.findall(r"\d+", reps)))
        if sets and _count(sets) != len(efforts):
            raise SkippedRow("a list of repetitions that does not match the number of sets")
        return efforts
    return (_effort(reps),) * _count(sets or "1")


def _count(sets: str) -> int:
    count = _whole(sets)
    if not count or count > MOST_SETS:
        raise SkippedRow(f"a number of sets outside the limit of 1 to {MOST_SETS}")
    return count


def _effort(text: str) -> Effort:
    if not text or HELD.fullmatch(text):
        return None, read_seconds(text)
    if (reps := _whole(text)) is None:
        raise SkippedRow("repetitions that cannot be read")
    return reps or None, None


def _whole(text: str) -> int | None:
    match = WHOLE.fullmatch(text)
    if match and (number := float(match[1])).is_integer() and number < TOO_LARGE:
        return int(number)
    return None
