"""Works out from a file's numbers what its weights include. In doubt, it assumes nothing."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from decimal import Decimal

from training.common.units import to_kg
from training.library.lift import Lift
from training.log.review.dumbbell_habit import Habit, TopSet
from training.log.whole_workout import WholeEntry, WholeWorkout

Lifts = Mapping[str, Lift]  # by logged name; unmapped names are absent

LIGHTEST_BODY_KG = 45
NEARLY_ALL = 0.9
FEWEST_SIGNS = 3
FLOAT_ERROR = Decimal("1e-9")


def with_conventions(
    workouts: list[WholeWorkout], lifts: Lifts, habit: Habit
) -> list[WholeWorkout]:
    mapped = [
        (e, lifts[e.name]) for workout in workouts for e in workout.entries if e.name in lifts
    ]
    body_added, assistance_subtracted = _adds_body(mapped), _subtracts_assistance(mapped)

    def marked(entry: WholeEntry, day: date) -> WholeEntry:
        loading = lifts[entry.name].loading if entry.name in lifts else ""
        if (loading == "assisted" and assistance_subtracted) or (
            loading == "bodyweight" and body_added and _as_heavy_as_a_body(entry)
        ):
            return replace(entry, bodyweight_included=True)
        is_total = entry.name in lifts and habit.counts_both(lifts[entry.name], day)
        return replace(entry, weight_is_total=True) if is_total else entry

    return [
        replace(workout, entries=tuple(marked(entry, _day(workout)) for entry in workout.entries))
        for workout in workouts
    ]


def top_sets(workouts: list[WholeWorkout], lifts: Lifts) -> list[TopSet]:
    tops = []
    for workout in workouts:
        for entry in workout.entries:
            sets = [(s.weight, s.unit, s.reps) for s in entry.sets if s.weight and s.reps]
            if entry.name in lifts and sets and max(sets)[0] > 0:
                tops.append(TopSet(_day(workout), lifts[entry.name], *max(sets)))
    return tops


def _day(workout: WholeWorkout) -> date:
    return date(workout.start.year, workout.start.month, workout.start.day)


def _kilograms(entry: WholeEntry) -> list[float]:
    return [to_kg(done.weight or 0, done.unit) for done in entry.sets]


def _as_heavy_as_a_body(entry: WholeEntry) -> bool:
    return min(_kilograms(entry)) >= LIGHTEST_BODY_KG


def _adds_body(mapped: list[tuple[WholeEntry, Lift]]) -> bool:
    """Nobody hangs that much from a belt for nearly every pull-up, dip and push-up."""
    signs = [
        _as_heavy_as_a_body(entry)
        for entry, lift in mapped
        if lift.loading == "bodyweight" and lift.category in ("push", "pull")
    ]
    return sum(signs) >= max(FEWEST_SIGNS, NEARLY_ALL * len(signs))


def _subtracts_assistance(mapped: list[tuple[WholeEntry, Lift]]) -> bool:
    """Nobody types 12.900000000000034: the app took the assistance from a body weight."""
    sets = [done for entry, lift in mapped if lift.loading == "assisted" for done in entry.sets]
    weights = [done.weight for done in sets if done.weight]
    # A number near a whole or a half is more likely a unit converted there and back.
    signs = [0 < abs(w - round(w, 1)) < FLOAT_ERROR and round(w, 1) * 2 % 1 > 0 for w in weights]
    return sum(signs) >= max(FEWEST_SIGNS, len(signs) / 2)
