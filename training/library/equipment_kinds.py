"""The few kinds of equipment that the picker filters by."""

from training.library.lift import Lift

KINDS = {
    "barbell": "Barbell",
    "dumbbells": "Dumbbells",
    "kettlebell": "Kettlebell",
    "cable": "Cable",
    "machine": "Machine",
    "bands": "Bands",
    "bodyweight": "Body weight",
    "other": "Other",
}
BARS = frozenset({"barbell", "ez-bar", "trap-bar"})


def kind_of(lift: Lift) -> str:
    if lift.loading == "bodyweight" or not lift.equipment:
        return "bodyweight"
    if BARS & lift.equipment:
        return "barbell"
    named = (kind for kind in KINDS if kind in lift.equipment)
    return next(named, "machine" if lift.is_on_machine else "other")
