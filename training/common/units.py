"""Weights are stored with the unit they were entered in, and converted only to compute."""

from decimal import Decimal

UNITS = {"kg": "kg", "lb": "lb"}
# What an entered weight is of, where an exercise takes a pair.
ONE, BOTH = "one", "both"
DUMBBELLS = {ONE: "One dumbbell", BOTH: "Both together"}
KG_PER_UNIT = {"kg": 1.0, "lb": 0.45359237}
DEFAULT_BODYWEIGHT_KG = 75


def to_kg(weight: Decimal | float, unit: str) -> float:
    return float(weight) * KG_PER_UNIT[unit]


def from_kg(kilograms: float, unit: str) -> float:
    return kilograms / KG_PER_UNIT[unit]
