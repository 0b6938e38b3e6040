"""Reads the units of weights and distances."""

import re
from collections.abc import Iterable
from decimal import Decimal

from training.exchange.errors import Question, SkippedRow

WEIGHT_UNITS = {"kg": "kg", "kgs": "kg", "lb": "lb", "lbs": "lb"}
MILE = Decimal("1609.344")
METRES: dict[str, Decimal | int] = {"m": 1, "meters": 1, "km": 1000, "mi": MILE, "miles": MILE}
# An empty bar, then with each further pair of the largest common plates.
BAR_LOADS = {"kg": {20, 60, 100, 140}, "lb": {45, 135, 225, 315}}


def unit_in(column: str) -> str:
    """The last word of a column's name: kg, from `weight kg` or `weight (kg)`."""
    return re.split(r"\W+", column.rstrip(")"))[-1]


def weight_unit(text: str) -> str:
    if text.lower() not in WEIGHT_UNITS:
        raise SkippedRow("an unknown unit of weight")
    return WEIGHT_UNITS[text.lower()]


def metres_per(text: str) -> Decimal:
    if (unit := text.lower().rstrip(".")) not in METRES:
        raise SkippedRow("an unknown unit of distance")
    return Decimal(METRES[unit])


def unit_question(weights: Iterable[Decimal]) -> Question:
    loads = list(weights)
    likely = max(BAR_LOADS, key=lambda unit: sum(load in BAR_LOADS[unit] for load in loads))
    text = "The file does not name its unit. Are the weights in kilograms or pounds?"
    return Question("unit", text, {"kg": "Kilograms", "lb": "Pounds"}, likely)
