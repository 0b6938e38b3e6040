"""Whether a logged weight would count the same on an exercise that stands in for another."""

from training.library.lift import Lift
from training.library.names.reading import Reading

_HAND_WEIGHTS = frozenset({"dumbbells", "kettlebell"})
_STACKS = frozenset({"cable", "machine"})
_HELPED_BY_BANDS = frozenset({"pull-up", "dip"})  # families


def counts_the_same(asked: Reading, named: Reading, lift: Lift) -> bool:
    if lift.loading == "assisted":
        helped = "assisted" in asked.movement or named.equipment == asked.equipment
        return helped and not asked.weighted
    if lift.loading == "bodyweight":
        return _adds_to_the_body(asked, lift)
    one_arm = "single" in asked.styles and "leg" not in asked.movement
    if one_arm and lift.implements == 2 and not lift.one_sided:
        return False
    if asked.doubled and "kettlebell" in asked.equipment:
        return lift.implements == 2
    if "suspension-trainer" in asked.equipment:
        return False  # the body is the load there, and here it is not
    if not asked.equipment or asked.equipment & (named.equipment | lift.equipment):
        return True
    if lift.implements == 2:
        return False
    if "dumbbells" in asked.equipment:
        # Two dumbbells usually replace a bar or a stack, and only one would be counted.
        return "kettlebell" in lift.equipment or lift.one_sided or lift.category == "core"
    return True


def _adds_to_the_body(asked: Reading, lift: Lift) -> bool:
    # A weight stack is the whole load; reading it as added to the body would count both.
    if asked.equipment & _STACKS:
        return False
    if "bands" in asked.equipment and lift.family in _HELPED_BY_BANDS:
        return False
    return not (asked.equipment & _HAND_WEIGHTS and lift.family == "lunge")
