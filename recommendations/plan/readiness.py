"""The muscles that a day is for, and how ready they are. Pure."""

from collections import Counter
from collections.abc import Sequence

from recovery.algorithm import MuscleRecovery, Recovery
from training.log.outline import Slot

# Shares of a day's sets.
TRAINED_FROM, MAIN_FROM, CATEGORY_FROM = 0.15, 0.4, 0.6


def trained_muscles(slots: Sequence[Slot]) -> list[str]:
    """Those with a fair share of the sets, the largest share first."""
    sets = _sets_by_muscle(slots)
    ranked = [muscle for muscle, _ in sets.most_common()]
    return [muscle for muscle in ranked if sets[muscle] >= TRAINED_FROM * sets.total()] or ranked


def main_muscles(slots: Sequence[Slot]) -> set[str]:
    """Without one of these it would be another day. A full-body day has none."""
    sets = _sets_by_muscle(slots)
    main = {muscle for muscle in sets if sets[muscle] >= MAIN_FROM * sets.total()}
    leading = next((slot.lift for slot in slots if slot.lift.compound), slots[0].lift)
    alike = sum(slot.sets for slot in slots if slot.lift.category == leading.category)
    return main | {leading.main_muscle} if alike >= CATEGORY_FROM * sets.total() else main


def least_ready(slots: Sequence[Slot], recovery: Recovery) -> MuscleRecovery:
    muscles = (recovery.muscles[muscle] for muscle in trained_muscles(slots))
    return min(muscles, key=lambda muscle: muscle.recovery_pct)


def _sets_by_muscle(slots: Sequence[Slot]) -> Counter[str]:
    sets = Counter[str]()
    for slot in slots:
        sets[slot.lift.main_muscle] += slot.sets
    return sets
