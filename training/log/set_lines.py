"""Sets as lifters write them, such as "3x8-12" or "1x3 @8, 3x5 @90%". Pure."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from training.common.formatting import plain

MAX_SETS = 50
MAX_REPS = 1000
LONGEST_TYPED = 1000  # characters, once written out
LONGEST_PRINTED = 2000  # characters; holds MAX_SETS lines of any kind
LOAD_PLACES = 3  # decimal places
LEAST_PERCENT = 0.001
MOST_PERCENT, MOST_WEIGHT, RPES = 150, 5000, (5, 10)

# A comma between digits is a decimal one, unless what follows starts a line of its own.
SEPARATOR = re.compile(r"[;\n]|(?<!\d),|,(?!\d)|,(?=\d+\s*[x×*+@])", re.IGNORECASE)
LINE = re.compile(
    r"""
    ((?P<count>\d+)\s*[x×*]\s*)?
    ((?P<low>\d+)(\s*[-–—]\s*(?P<high>\d+))?\s*(?P<seconds>secs?|s)?\s*(?P<plus>\+)?
     |(?P<amrap>amrap))\s*
    ((@\s*(rpe\s*)?|(?<=\s)(?=[\d.,]+\s*(%|kg|lb)))(?P<load>\d+([.,]\d+)?)\s*(?P<unit>%|kg|lb)?s?\s*)?
    (?P<warm_up>w|warm[- ]?ups?)?
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


class BadLine(ValueError):
    """Its message quotes the line that is wrong."""


@dataclass(frozen=True)
class SetLine:
    count: int
    low: int  # reps, or seconds
    high: int
    is_timed: bool = False
    is_amrap: bool = False  # its last set is as many reps as possible, and at least `low`
    percent: float | None = None
    rpe: float | None = None
    weight: float | None = None
    unit: str = ""  # of the weight
    is_warm_up: bool = False

    def __post_init__(self) -> None:
        if self.weight and self.weight > MOST_WEIGHT:  # a programme's sum, which must be read back
            object.__setattr__(self, "weight", MOST_WEIGHT)

    @property
    def has_load(self) -> bool:
        return any(load is not None for load in (self.percent, self.rpe, self.weight))

    @property
    def is_plain(self) -> bool:
        """Sets and reps alone, which leaves the rest to the coach."""
        return not (self.has_load or self.is_timed or self.is_amrap or self.is_warm_up)

    def __str__(self) -> str:
        work = str(self.low) if self.low == self.high else f"{self.low}-{self.high}"
        loads = {"%": self.percent, "": self.rpe, self.unit or "kg": self.weight}
        load = "".join(
            f" @{plain(n, LOAD_PLACES)}{unit}" for unit, n in loads.items() if n is not None
        )
        marks = "s" * self.is_timed + "+" * self.is_amrap
        return f"{self.count}x{work}{marks}{load}{' warm-up' * self.is_warm_up}"


SetLines = tuple[SetLine, ...]


def parse_lines(text: str) -> SetLines:
    """The lines that someone typed. `text_of` prints them as a text that this reads the same."""
    lines = _read(text)
    if any(line.percent == 0 for line in lines):
        raise BadLine(f"A percentage must be at least {LEAST_PERCENT}%.")
    # Forms and phones send stored lines back as they were printed, and those must pass.
    if len(printed := text_of(lines)) > LONGEST_TYPED and text != printed:
        raise BadLine(f"Written out set by set, that is more than {LONGEST_TYPED} characters.")
    return lines


@lru_cache(maxsize=1024)
def stored_lines(text: str) -> SetLines:
    """The lines of a stored text, which may be empty, and may predate a limit of `parse_lines`."""
    lines = _read(text) if text else ()
    return tuple(
        replace(line, percent=LEAST_PERCENT) if line.percent == 0 else line for line in lines
    )


def _read(text: str) -> SetLines:
    if len(text) > LONGEST_PRINTED:
        raise BadLine(f"Keep the sets of one exercise within {LONGEST_TYPED} characters.")
    parts = filter(None, (" ".join(part.split()) for part in SEPARATOR.split(text)))
    lines = tuple(line for part in parts for line in _lines_of(part))
    if sum(line.count for line in lines) > MAX_SETS:
        raise BadLine(f"That is more than {MAX_SETS} sets.")
    if not working_count(lines):
        raise BadLine("Give at least one working set, as in 3x8-12.")
    return lines


def _lines_of(text: str) -> list[SetLine]:
    if not (match := LINE.fullmatch(text)):
        raise BadLine(f"“{text}” is not like 3x8-12, 5x3+, 3x5 @100kg, 1x5 @85%, 1x3 @8 or 3x45s.")
    count, low = int(match["count"] or 1), int(match["low"] or 1)
    high = int(match["high"] or low)
    if not (1 <= count <= MAX_SETS and low >= 1 and high <= MAX_REPS):
        raise BadLine(
            f"“{text}” needs 1 to {MAX_SETS} sets, of 1 to {MAX_REPS} reps or seconds. "
            "A weight comes last, as in 1x5 @100kg."
        )
    if low > high:
        raise BadLine(f"“{text}” has its range backwards.")
    is_amrap = bool(match["plus"] or match["amrap"])
    line = SetLine(
        count, low, high, bool(match["seconds"]), is_amrap, is_warm_up=bool(match["warm_up"])
    )
    if match["load"]:
        load = round(float(match["load"].replace(",", ".")), LOAD_PLACES)
        line = _loaded(line, load, (match["unit"] or "").lower(), text)
    return [replace(line, count=1)] * count if match["amrap"] else [line]


def _loaded(line: SetLine, load: float, unit: str, text: str) -> SetLine:
    if unit == "%" and load <= MOST_PERCENT:
        return replace(line, percent=load)
    if unit in ("kg", "lb") and load <= MOST_WEIGHT:
        return replace(line, weight=load, unit=unit)
    if unit:
        raise BadLine(f"“{text}” is not a load that anyone lifts.")
    if not RPES[0] <= load <= RPES[1]:
        raise BadLine(f"“{text}”: an RPE is from 5 to 10. For a load, add %, kg or lb.")
    return replace(line, rpe=load)


def text_of(lines: Iterable[SetLine]) -> str:
    return ", ".join(map(str, lines))


def working_count(lines: Iterable[SetLine]) -> int:
    return sum(line.count for line in lines if not line.is_warm_up)


def one_by_one(lines: Iterable[SetLine]) -> list[SetLine]:
    """A line of its own for each set."""
    return [
        replace(line, count=1, is_amrap=line.is_amrap and number == line.count)
        for line in lines
        for number in range(1, line.count + 1)
    ]


def gathered(sets: Iterable[SetLine]) -> SetLines:
    """The reverse of `one_by_one`."""
    lines: list[SetLine] = []
    for plain_set, run in groupby(sets, lambda each: replace(each, is_amrap=False)):
        count = 0
        for each in run:
            count += 1
            if each.is_amrap:
                lines.append(replace(each, count=count))
                count = 0
        if count:
            lines.append(replace(plain_set, count=count))
    return tuple(lines)
