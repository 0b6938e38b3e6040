"""Whether a logged weight would count the same on an exercise that stands in for another."""

from training.library.lift import Lift
from training.library.names.reading import Reading


def counts_the_same(asked: Reading, named: Reading, lift: Lift) -> bool:
    if lift.loading == "assisted":
        helped = "assisted" in asked.movement or named.equipment == asked.equipment
        return helped and not asked.weighted
    if lift.loading == "bodyweight":
        # A weight stack is the whole load; reading it as added to the body would count both.
        return asked.equipment.isdisjoint({"cable", "machine"})
    if asked.one_armed and lift.implements == 2 and not lift.one_sided:
        return False
    if asked.doubled and "kettlebell" in asked.equipment:
        return lift.implements == 2
    return True
