"""The muscles that a day is for, and how ready they are. Pure."""

from collections import Counter
from collections.abc import Sequence

from recommendations.obstacles import LOW_BELOW
from recommendations.situation import Situation
from recovery.algorithm import GREEN_FROM, MuscleRecovery, Recovery
from training.log.outline import Slot
from training.log.split import Day

# Shares of a day's sets.
TRAINED_FROM, MAIN_FROM, CATEGORY_FROM = 0.15, 0.4, 0.6
HABIT_FROM = 3  # workouts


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


def low_muscle(situation: Situation, slots: Sequence[Slot]) -> str:
    """What makes another day the better choice: a low main muscle, or one of most of its lifts."""
    percents = situation.recovery.percents
    weakest = (slot.lift.least_recovered(percents) for slot in slots)
    low = [muscle for muscle in weakest if percents.get(muscle, 100) < LOW_BELOW]
    main = [muscle for muscle in main_muscles(slots) if percents[muscle] < LOW_BELOW]
    muscles = main or (low if 2 * len(low) > len(slots) else [])
    return min(sorted(muscles), key=percents.__getitem__, default="")


def is_a_repeat(situation: Situation, day: Day) -> bool:
    """It was done yesterday or, while it is no habit yet, its muscles still show it."""
    if not day.done:
        return False
    is_fresh = (
        least_ready(day.outline.strength_slots, situation.recovery).recovery_pct >= GREEN_FROM
    )
    is_habit = len(day.done) >= HABIT_FROM
    return (situation.today - day.done[0].date).days <= 1 or not (is_fresh or is_habit)


def _sets_by_muscle(slots: Sequence[Slot]) -> Counter[str]:
    sets = Counter[str]()
    for slot in slots:
        sets[slot.lift.main_muscle] += slot.sets
    return sets
