"""Whether an exercise is done with the equipment that a name states or implies."""

from training.library.lift import Lift
from training.library.names.reading import Reading

_TWO_HANDED = frozenset({"barbell", "ez-bar", "trap-bar", "smith-machine"})
_HELD = frozenset({"plates", "dumbbells", "kettlebell", "medicine-ball"})
_NO_MACHINES = frozenset({"cable", "smith-machine", "bands", "medicine-ball", "sled"})


def keeps_equipment(asked: Reading, named: Reading, lift: Lift) -> bool:
    """`named` is a name or alias of the exercise, and vouches for the equipment that it states."""
    equipment = _equipment_of(lift) | named.equipment
    if asked.one_armed and equipment & _TWO_HANDED and not lift.one_sided:
        return False
    # A held weight adds to the body's, but a loaded lunge or squat is an exercise of its own.
    if "bodyweight" in equipment and lift.category != "legs" and not named.equipment:
        equipment |= _HELD
    return asked.equipment <= equipment


def _equipment_of(lift: Lift) -> frozenset[str]:
    """Its equipment, and the kinds of equipment that a name would call that."""
    kinds = set(lift.equipment)
    if lift.is_on_machine and kinds.isdisjoint(_NO_MACHINES):
        kinds.add("machine")
    if "pulldown-machine" in kinds:
        kinds.add("cable")
    if lift.bodyweight_share and lift.loading != "assisted":
        kinds.add("bodyweight")
    return frozenset(kinds)
