"""Weights are stored with the unit they were entered in, and converted only to compute."""

from decimal import Decimal

UNITS = {"kg": "kg", "lb": "lb"}
KG_PER_UNIT = {"kg": 1.0, "lb": 0.45359237}
BAR_WEIGHTS = {"kg": 20, "lb": 45}
DEFAULT_BODYWEIGHT_KG = 75


def to_kg(weight: Decimal | float, unit: str) -> float:
    return float(weight) * KG_PER_UNIT[unit]


def from_kg(kilograms: float, unit: str) -> float:
    return kilograms / KG_PER_UNIT[unit]


def plain(number: Decimal | float | None, places: int = 3) -> str:
    """A number as a person writes it: 82.5 and 100, not 82.500 and 1E+2."""
    if number is None:
        return ""
    text = f"{number:.{places}f}"
    return text.rstrip("0").rstrip(".") if places else text


def minutes_and_seconds(seconds: float) -> str:
    return f"{seconds // 60:.0f}:{seconds % 60:02.0f}"
