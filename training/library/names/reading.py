"""What a name says: the movement, what it is done with, and in which style."""

from dataclasses import dataclass, field

from training.library.names.equivalents import EQUIVALENTS
from training.library.names.vocabulary import (
    EQUIPMENT,
    FILLER,
    LOOSER_EQUIPMENT,
    SHORTHANDS,
    STYLES,
)
from training.library.names.words import standard_words


@dataclass(frozen=True)
class Reading:
    movement: frozenset[str]  # every other word, so one that is not understood prevents a match
    equipment: frozenset[str]
    styles: frozenset[str]
    weighted: bool = field(default=False, compare=False)
    doubled: bool = field(default=False, compare=False)
    one_armed: bool = field(default=False, compare=False)


def read(words: list[str]) -> Reading:
    standard = standard_words(words)
    terms = {word for word in standard if word not in FILLER and not word.isdigit()}
    for said, meant in EQUIVALENTS:
        if said <= terms:
            terms = (terms - said) | meant
    equipment = {EQUIPMENT[term] for term in terms if term in EQUIPMENT}
    if "rope" in terms and equipment <= {"machine"}:
        equipment.add("cable")
    for exact, loose in LOOSER_EQUIPMENT.items():
        if exact in equipment:
            equipment -= loose
    # "Curl (Bar)" is a barbell; on the lifts that need a cable, the bar is only its handle.
    if standard[-1:] == ["bar"] and not equipment and not {"seated", "row"} <= terms:
        equipment = {"barbell"}
    movement = frozenset(terms - EQUIPMENT.keys() - STYLES)
    return Reading(
        movement=SHORTHANDS.get(movement, movement),
        equipment=frozenset(equipment),
        styles=STYLES & terms,
        weighted="weighted" in standard,
        doubled="double" in standard or "dual" in standard,
        one_armed="single" in standard and "leg" not in standard,
    )
