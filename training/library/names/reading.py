"""What a name says: the movement, what it is done with, and in which style."""

from dataclasses import dataclass

from training.library.names.vocabulary import EQUIPMENT, EQUIVALENTS, FILLER, STYLES
from training.library.names.words import standard_words


@dataclass(frozen=True)
class Reading:
    movement: frozenset[str]  # every other word, so one that is not understood prevents a match
    equipment: frozenset[str]
    styles: frozenset[str]


def read(words: list[str]) -> Reading:
    terms = {word for word in standard_words(words) if word not in FILLER and not word.isdigit()}
    for said, meant in EQUIVALENTS:
        if said <= terms:
            terms = (terms - said) | meant
    equipment = {EQUIPMENT[term] for term in terms if term in EQUIPMENT}
    if "smith-machine" in equipment:
        equipment -= {"barbell", "machine"}
    if "rope" in terms and not equipment:
        equipment = {"cable"}
    return Reading(
        movement=frozenset(terms - EQUIPMENT.keys() - STYLES),
        equipment=frozenset(equipment),
        styles=STYLES & terms,
    )
