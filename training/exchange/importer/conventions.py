"""Works out from a file's numbers what its weights include. In doubt, it assumes nothing."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal

from training.common.units import to_kg
from training.library.lift import Lift
from training.log.whole_workout import WholeEntry, WholeWorkout

Lifts = Mapping[str, Lift]  # by logged name; unmapped names are absent

LIGHTEST_BODY_KG = 45
NEARLY_ALL = 0.9
FEWEST_SIGNS = 3
# One dumbbell is about 0.4 of the same lift's barbell, and two are about 0.8.
PAIR_TO_BARBELL = 0.7
LIGHTEST_CLEAR_PAIR_KG = 40  # below it, the barbell may just be logged by the side
FLOAT_ERROR = Decimal("1e-9")


def with_conventions(workouts: list[WholeWorkout], lifts: Lifts) -> list[WholeWorkout]:
    mapped = [
        (e, lifts[e.name]) for workout in workouts for e in workout.entries if e.name in lifts
    ]
    body_added, assistance_subtracted = _adds_body(mapped), _subtracts_assistance(mapped)
    pairs = _names_logged_as_pairs(workouts, lifts)

    def marked(entry: WholeEntry) -> WholeEntry:
        loading = lifts[entry.name].loading if entry.name in lifts else ""
        if (loading == "assisted" and assistance_subtracted) or (
            loading == "bodyweight" and body_added and _as_heavy_as_a_body(entry)
        ):
            return replace(entry, bodyweight_included=True)
        return replace(entry, weight_is_total=True) if entry.name in pairs else entry

    return [replace(workout, entries=tuple(map(marked, workout.entries))) for workout in workouts]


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


def _names_logged_as_pairs(workouts: list[WholeWorkout], lifts: Lifts) -> set[str]:
    """Dumbbell compounds that, month after month, weigh nearly as much as their barbell twin."""
    barbells: dict[object, float] = defaultdict(float)
    dumbbells: dict[str, dict[object, float]] = defaultdict(lambda: defaultdict(float))
    for workout in workouts:
        for entry in workout.entries:
            if not (lift := lifts.get(entry.name)) or not lift.compound:
                continue
            month = (workout.start.year, workout.start.month)
            twin = (month, lift.family, lift.equipment - {"barbell", "dumbbells"})
            if "barbell" in lift.equipment:
                barbells[twin] = max(barbells[twin], *_kilograms(entry))
            elif "dumbbells" in lift.equipment and lift.implements == 2:
                dumbbells[entry.name][twin] = max(dumbbells[entry.name][twin], *_kilograms(entry))
    pairs = set()
    for name, bests in dumbbells.items():
        signs = [
            kg >= max(LIGHTEST_CLEAR_PAIR_KG, PAIR_TO_BARBELL * barbells[t])
            for t, kg in bests.items()
            if barbells[t]
        ]
        if sum(signs) >= max(FEWEST_SIGNS, NEARLY_ALL * len(signs)):
            pairs.add(name)
    return pairs
