"""Reads the units of weights and distances."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from unicodedata import normalize

from training.exchange.errors import Question, SkippedRow

WEIGHT_UNITS = dict.fromkeys(
    ["kg", "kgs", "kilo", "kilos", "kilogram", "kilograms", "кг", "公斤", "千克"], "kg"
)
WEIGHT_UNITS |= dict.fromkeys(["lb", "lbs", "pound", "pounds", "磅"], "lb")
METRES = {
    name: Decimal(metres)
    for metres, names in {
        "1": "m meter meters metre metres",
        "1000": "km kms kilometers kilometres",
        "1609.344": "mi mile miles",
        "0.9144": "yd yds yards",
        "0.3048": "ft feet",
        "0.0254": "in inches",
        "0.01": "cm",
    }.items()
    for name in names.split()
}
USUAL_DISTANCE = {"kg": "km", "lb": "mi"}  # where a file names only its unit of weight
# An empty bar, then with each further pair of the largest common plates.
BAR_LOADS = {"kg": {20, 60, 100, 140}, "lb": {45, 135, 225, 315}}


def unit_in(column: str) -> str:
    """The last word of a column's name: kg, from `weight kg` or `weight (kg)`."""
    return re.split(r"\W+", column.rstrip(")]."))[-1]


@lru_cache(maxsize=256)
def weight_unit_in(column: str) -> str:
    """The one unit of weight that a column's name mentions, or an empty string."""
    units = {WEIGHT_UNITS[word] for word in re.split(r"[\W\d]+", column) if word in WEIGHT_UNITS}
    return units.pop() if len(units) == 1 else ""


@lru_cache(maxsize=64)
def weight_unit(text: str) -> str:
    if not (unit := WEIGHT_UNITS.get(normalize("NFKC", text).lower().rstrip("."))):
        raise SkippedRow("an unknown unit of weight")
    return unit


@lru_cache(maxsize=64)
def metres_per(text: str) -> Decimal:
    if not (metres := METRES.get(text.lower().rstrip("."))):
        raise SkippedRow("an unknown unit of distance")
    return metres


def unit_for(loads: Iterable[Decimal], answer: str) -> str:
    """The unit of weights that name none: the athlete's answer, asked for if it matters."""
    if answer or not (weights := [load for load in loads if load]):
        return answer or "kg"
    likely = max(BAR_LOADS, key=lambda unit: sum(load in BAR_LOADS[unit] for load in weights))
    text = "The file does not name its unit. Are the weights in kilograms or pounds?"
    raise Question("unit", text, {"kg": "Kilograms", "lb": "Pounds"}, likely)
