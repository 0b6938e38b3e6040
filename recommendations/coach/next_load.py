"""What to lift next, by double progression: reps up to the top of a range, then weight. Pure."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from math import floor

from recovery.algorithm import LIMITING_ABOVE
from training.common.formatting import plain
from training.common.units import BAR_WEIGHTS, from_kg, to_kg
from training.library.lift import Lift
from training.library.muscles import MUSCLES
from training.log.outline import Slot
from training.log.values import DROP, LastTime

USUAL_RANGES = ((1, 3), (3, 5), (5, 8), (8, 12), (12, 15), (15, 20))  # where no routine gives one
BREAKS = ((56, 0.8), (21, 0.9))  # days away, and the share of the weight to come back with
SECONDS_STEP = 5
WARM_UP_FROM_KG = 60
WARM_UPS = ((0.5, 5), (0.7, 3), (0.85, 1))  # share of the weight, and reps


@dataclass(frozen=True)
class NextLoad:
    weight: float  # as it is entered, in `unit`; 0 for none
    unit: str
    count: int  # reps, or seconds of a hold
    reason: str
    is_timed: bool = False
    warm_ups: tuple[tuple[float, int], ...] = ()

    def __str__(self) -> str:
        count = f"{self.count} s" if self.is_timed else str(self.count)
        if self.weight:
            return f"{plain(self.weight, 2)} {self.unit} × {count}"
        return count if self.is_timed else f"{count} reps"


def next_load(
    slot: Slot, last: LastTime | None, recovery: Mapping[str, int], today: date, unit: str
) -> NextLoad | None:
    """None without history. `recovery` is as at the start of the workout."""
    sets = [s for s in last.entry.working_sets if s.kind != DROP] if last else []
    lift, is_timed = slot.lift, slot.lift.loading == "timed"
    sets = [done for done in sets if (done.seconds if is_timed else done.reps)]
    if not (last and sets and lift.engaged):
        return None
    is_assisted = lift.loading == "assisted" and not last.entry.bodyweight_included
    top = max(sets, key=lambda done: -abs(done.weight_kg) if is_assisted else done.weight_kg)
    counts = [s.seconds if is_timed else s.reps for s in sets if s.weight_kg == top.weight_kg]
    weight, fewest = round(from_kg(abs(top.weight_kg), unit), 2), min(counts)
    step = _step(lift, weight, unit) * (lift.implements if last.entry.weight_is_total else 1)
    is_help = is_assisted or top.weight_kg < 0
    low, high = _rep_range(slot, max(counts))

    def advise(weight: float, count: int, reason: str) -> NextLoad:
        return NextLoad(weight, unit, count, reason, is_timed, _warm_ups(lift, weight, unit))

    # A weight from the other unit, or with a rounding error, is not on any rack.
    same = weight if weight % 0.25 == 0 else _nearest(weight, step)
    days = (today - last.date).days
    if share := next((share for least, share in BREAKS if days >= least), None):
        away = f"{days // 7} weeks" if days < 365 else "more than a year"
        reason = f"Ease back in after {away} without it"
        if not weight or last.entry.bodyweight_included:
            return advise(same, max(1, round(fewest * share)), reason)
        lighter = max(step, floor(weight * share / step) * step, min(same, _bar(lift, unit)))
        eased = _nearest(weight / share, step) if is_help else min(lighter, same)
        return advise(eased, fewest if is_timed else max(fewest, low), reason)
    tired = min(lift.primaries, key=recovery.__getitem__, default="")
    if tired and 100 - recovery[tired] > LIMITING_ABOVE:
        return advise(
            same, fewest, f"Hold: {MUSCLES[tired].lower()} are {100 - recovery[tired]}% fatigued"
        )
    if is_timed:
        return advise(same, fewest + SECONDS_STEP, f"{SECONDS_STEP} seconds more than last time")
    if weight and fewest < low:
        return advise(same, low, f"Hold: a set fell short of {low} reps last time")
    if not weight or fewest < high:
        return advise(same, fewest + 1, "Beat last time's weakest set")
    harder = max(0, _nearest(weight + (-step if is_help else step), step))
    change = "Less assistance" if is_help else "More weight"
    return advise(harder, low, f"{change}: every top set reached {high} reps last time")


def _rep_range(slot: Slot, most_reps: int) -> tuple[int, int]:
    if slot.rep_min and slot.rep_max:
        return slot.rep_min, slot.rep_max
    return next((each for each in USUAL_RANGES if most_reps <= each[1]), USUAL_RANGES[-1])


def _step(lift: Lift, weight: float, unit: str) -> float:
    """The smallest jump that a usual gym allows."""
    if "kettlebell" in lift.equipment:
        return 4 if unit == "kg" else 5
    if "dumbbells" in lift.equipment and unit == "kg":
        # Racks go up in twos or in two and a halves; last time's weight tells which.
        return 1 if weight < 10 else 2.5 if weight % 2.5 == 0 and weight % 2 else 2
    if unit == "lb":
        return 2.5 if weight < 25 else 5
    return 2.5


def _nearest(weight: float, step: float) -> float:
    return floor(weight / step + 0.5) * step


def _bar(lift: Lift, unit: str) -> int:
    return BAR_WEIGHTS[unit] if lift.is_on_barbell else 0


def _warm_ups(lift: Lift, weight: float, unit: str) -> tuple[tuple[float, int], ...]:
    if not (lift.is_on_barbell and lift.compound) or to_kg(weight, unit) < WARM_UP_FROM_KG:
        return ()
    step = 2 * _step(lift, weight, unit)
    ramp = [(_nearest(weight * share - BAR_WEIGHTS[unit], step), reps) for share, reps in WARM_UPS]
    return tuple((BAR_WEIGHTS[unit] + plates, reps) for plates, reps in [(0, 10), *ramp])
