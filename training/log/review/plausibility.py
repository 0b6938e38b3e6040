"""Tells a typo from a feat. Pure. The limits lie beyond world records, so real sets pass."""

from training.library.lift import HAND_WEIGHTS, OTHER, Lift

MAX_REPS = 1000
MAX_LOADED_REPS = 300
LOADED_FROM_KG = 20
MAX_SECONDS = 2 * 3600

MAX_HANDHELD_KG = 250  # dumbbells, even as the total of a pair, and weight hung from the body
MAX_KG = 600
MAX_SLED_KG = 1200
SLEDS = frozenset({"leg-press", "hack-squat-machine", "belt-squat-machine", "calf-machine", "sled"})


def is_implausible(lift: Lift | None, weight_kg: float, reps: int, seconds: int) -> bool:
    if lift and lift.category == OTHER:
        return False  # counts toward nothing, and 5,000 skips of a rope do happen
    return (
        abs(weight_kg) > _heaviest_kg(lift)
        or reps > (MAX_LOADED_REPS if weight_kg >= LOADED_FROM_KG else MAX_REPS)
        or (lift is not None and not reps and seconds > MAX_SECONDS)
    )


def _heaviest_kg(lift: Lift | None) -> int:
    if lift is None or lift.equipment & SLEDS:
        return MAX_SLED_KG
    if lift.equipment & HAND_WEIGHTS.keys() or lift.loading in ("bodyweight", "assisted"):
        return MAX_HANDHELD_KG
    return MAX_KG
