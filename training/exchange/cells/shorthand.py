"""Reads what lifters type in a sheet: 100 kg, BW+10, 3x8, 8/8/6, 8+8, 10/side, 45s."""

import re
from functools import lru_cache
from itertools import cycle

from training.exchange.cells.durations import read_seconds
from training.exchange.cells.numbers import TOO_LARGE
from training.exchange.cells.units import WEIGHT_UNITS
from training.exchange.errors import SkippedRow
from training.exchange.tables.table import Table

Effort = tuple[int | None, int | None, str]  # one set's repetitions and seconds, and a note

MOST_SETS = 100  # on one row
TYPED = re.compile(r"[^\d.,]")
BODY = re.compile(r"^(body ?weight|body|bw|b\.w\.|b/w|none|n/a|[-–—]$)\s*")
WITH_UNIT = re.compile(rf"(.*?)\s*({'|'.join(WEIGHT_UNITS)})\.?")
WHOLE = re.compile(r"(\d{1,8}(?:\.\d{1,20})?(?:e\+?0?\d)?)(?:,0+)?\s*(?:reps?|sets?|x)?")
SETS_BY_REPS = re.compile(r"(1?\d)\s*[x×*]\s*(\d.*)")  # 60x5 is a weight, not 60 sets
REPS = re.compile(r"(\d{1,3})(?: ?\+ ?\d{1,3})*")  # 8, or 8+8 for two sides or a complex
SEVERAL = re.compile(rf"{REPS.pattern}((\s*[,/;]\s*|\s+){REPS.pattern})+")
PER_SIDE = re.compile(
    r"\(?((/|per|each|a|pro|je|por) ?(side|leg|arm|hand|seite|lado)"
    r"|/? ?(?<![a-z])(each|ea|e/s|es))\.?\)?$"
)
RANGE = re.compile(r"(\d\d?) ?(?:[-–—]|to) ?(\d\d?)")
PART_OF_A_REP = re.compile(r"(\d{1,3})(\.\d{1,2}|,5|\s?½)")
WEIGHT_LIST = re.compile(
    r"(\d[\d.]{0,6}(?:(?:\s?[,/;]\s?|\s)\d[\d.]{0,6}){1,99})(\s?[a-zA-Z]{0,4})"
)
NUMBER_WITH_MARK = re.compile(r"[\d.]+,[\d.]+|\d \d{3}")
DECIMAL_ENDINGS = (",5", ",25", ",75")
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


def listed_sets(weight: str, reps: str) -> list[tuple[str, str]]:
    """The weight and reps of each set, where the weight's cell is a list such as 60/70/80."""
    if not (listed := WEIGHT_LIST.fullmatch(weight)):
        return []
    weights = re.split(r"\s*[/;]\s*|,?\s+" if re.search(r"[/;\s]", listed[1]) else ",", listed[1])
    counts = _each_of(reps) if SEVERAL.fullmatch(reps) else [reps]
    if NUMBER_WITH_MARK.fullmatch(listed[1]):
        # 62,5 is one weight, and 60,70 is two if there are two sets.
        first, second = (int(each.partition(".")[0]) for each in weights)
        if len(counts) != 2 or not first / 2 <= second <= first * 2:
            return []
        if listed[1].endswith(DECIMAL_ENDINGS):
            raise SkippedRow("a weight that could be one number or two; write two as 20/25")
    if len(counts) not in (1, len(weights)):
        raise SkippedRow("a list of weights that does not match the list of repetitions")
    return [(each + listed[2], count) for each, count in zip(weights, cycle(counts))]


@lru_cache(maxsize=1024)
def read_efforts(sets: str, reps: str) -> tuple[Effort, ...]:
    sets, reps = sets.lower(), reps.lower()
    if both := SETS_BY_REPS.fullmatch(reps or sets):
        if reps and sets and _whole(sets) not in (1, int(both[1])):
            raise SkippedRow("repetitions such as 3x8 that do not match the number of sets")
        sets, reps = both.groups()
    each_side = PER_SIDE.sub("", reps).strip()
    if each_side and each_side != reps:
        efforts = _efforts(sets, each_side)
        return tuple((count, seconds, f"Logged as {reps}.") for count, seconds, _ in efforts)
    return _efforts(sets, reps)


def _efforts(sets: str, reps: str) -> tuple[Effort, ...]:
    if SEVERAL.fullmatch(reps) and not WHOLE.fullmatch(reps):
        if sets == "1" and PART_OF_A_REP.fullmatch(reps):
            return (_effort(reps),)
        efforts = tuple(map(_effort, _each_of(reps)))
        if sets and _count(sets) != len(efforts):
            raise SkippedRow("a list of repetitions that does not match the number of sets")
        return efforts
    return (_effort(reps),) * _count(sets or "1")


def sets_numbered(text: str) -> int | None:
    """How many sets a range of their numbers covers: 3, from 2-4. None if it is no range."""
    match = RANGE.fullmatch(text)
    return int(match[2]) - int(match[1]) + 1 if match else None


def _each_of(listed: str) -> list[str]:
    return [found[0] for found in REPS.finditer(listed)]


def _count(sets: str) -> int:
    if RANGE.fullmatch(sets):
        raise SkippedRow("a range such as 2-4, where the number of sets done was expected")
    count = _whole(sets)
    if not count or count > MOST_SETS:
        raise SkippedRow(f"a number of sets outside the limit of 1 to {MOST_SETS}")
    return count


def _effort(text: str) -> Effort:
    if not text or HELD.fullmatch(text):
        return None, read_seconds(text), ""
    if "+" in text and (parts := REPS.fullmatch(text)):
        # The first figure is one side, one lift of a complex, or the reps before a pause.
        return int(parts[1]) or None, None, f"Logged as {text} reps."
    if _whole(text) is None:
        return _part_of_a_rep(text)
    return _whole(text) or None, None, ""


def _part_of_a_rep(text: str) -> Effort:
    if not (match := PART_OF_A_REP.fullmatch(text)):
        raise SkippedRow("repetitions that cannot be read")
    return int(match[1]) or None, None, f"Logged as {text} reps."


def _whole(text: str) -> int | None:
    match = WHOLE.fullmatch(text)
    if match and (number := float(match[1])).is_integer() and number < TOO_LARGE:
        return int(number)
    return None
