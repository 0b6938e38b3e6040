"""What a slot keeps when its exercise is swapped. Pure."""

from dataclasses import replace

from recommendations.situation import Situation
from training.library.harder import harder_than
from training.library.lift import Lift
from training.log.outline import Slot


def swapped(situation: Situation, slot: Slot, lift: Lift) -> Slot:
    """The one rule for every swap: in a plan, in the open workout, for today or for good."""
    first = slot.stands_in_for or slot.lift
    is_loaded_alike = (lift.family, lift.equipment) == (slot.lift.family, slot.lift.equipment)
    is_harder = lift.slug in harder_than(slot.lift)  # the reps were outgrown with the exercise
    if is_harder or not is_loaded_alike or situation.times_of([lift]):
        slot = Slot(lift, slot.sets, superset=slot.superset, key=slot.key)
    return replace(
        slot,
        lift=lift,
        lines=(),
        is_searching=False,
        stands_in_for=None if lift == first else first,
    )
