"""An exercise's top set, and how it stands against last time's. Pure."""

from dataclasses import dataclass

from training.common.formatting import plain
from training.common.units import from_kg
from training.log.values import LoggedEntry, LoggedSet

SAME_KG = 0.06


@dataclass(frozen=True)
class Comparison:
    entry: LoggedEntry
    top: LoggedSet
    last_top: LoggedSet | None
    change: str  # such as "+2.5 kg" or "−1 rep"; empty where there is none


def top_set(entry: LoggedEntry) -> LoggedSet:
    return max(
        entry.main_sets, key=lambda done: (_weight_kg(entry, done), done.repetitions, done.metres)
    )


def compared(entry: LoggedEntry, last: LoggedEntry | None) -> Comparison:
    """By the top weight, and at the same weight by the best set's reps or time."""
    top = top_set(entry)
    if not last:
        return Comparison(entry, top, None, "")
    before = top_set(last)
    heavier = _weight_kg(entry, top) - _weight_kg(last, before)
    if abs(heavier) > SAME_KG:
        change = _signed(from_kg(heavier, top.unit), top.unit, 2 if top.unit == before.unit else 1)
    elif top.reps or before.reps:
        change = _signed(more := top.reps - before.reps, "rep" if abs(more) == 1 else "reps")
    else:
        change = _signed(top.seconds - before.seconds, "s")
    return Comparison(entry, top, before, change)


def _weight_kg(entry: LoggedEntry, done: LoggedSet) -> float:
    is_assistance = (
        entry.lift and entry.lift.loading == "assisted" and not entry.bodyweight_included
    )
    return -abs(done.weight_kg) if is_assistance else done.weight_kg


def _signed(number: float, unit: str, places: int = 0) -> str:
    return f"{'+' if number > 0 else '−'}{plain(abs(number), places)} {unit}" if number else ""
