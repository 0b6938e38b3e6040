"""Chooses among the exercises that share a movement."""

from typing import NamedTuple

from training.library.lift import Lift
from training.library.names.equipment import keeps_equipment
from training.library.names.loads import counts_the_same
from training.library.names.reading import Reading
from training.library.names.vocabulary import UNSAID_STYLES, VAGUE_MOVEMENTS


class Variation(NamedTuple):
    """One name or alias of an exercise."""

    reading: Reading
    lift: Lift


def closest_variation(asked: Reading, variations: list[Variation]) -> Lift | None:
    """The earliest of those that fit best, unless the choice of muscle would be a guess."""
    possible = [variation for variation in variations if _is_possible(asked, variation)]
    if not possible:
        return None
    best = max(possible, key=lambda variation: _fit(asked, variation))
    if asked.equipment or not best.reading.equipment:
        return best.lift
    shared = asked.styles & best.reading.styles
    rivals = [other for other in possible if shared <= other.reading.styles]
    agree = all(best.lift.main_muscle in other.lift.primaries for other in rivals)
    return best.lift if agree else None


def _is_possible(asked: Reading, variation: Variation) -> bool:
    if asked.movement in VAGUE_MOVEMENTS:
        return variation.reading == asked
    if variation.reading.styles - asked.styles - UNSAID_STYLES:
        return False
    return keeps_equipment(asked, *variation) and counts_the_same(asked, *variation)


def _fit(asked: Reading, variation: Variation) -> tuple[int, ...]:
    named = variation.reading
    return (
        len(asked.styles & named.styles),
        -len(named.equipment - asked.equipment),
        -len(named.styles - asked.styles),
    )
