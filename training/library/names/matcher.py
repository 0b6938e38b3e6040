"""Decides which exercise a logged name means. No answer is better than a wrong muscle."""

from collections import defaultdict
from collections.abc import Sequence, Set
from dataclasses import replace

from training.library.lift import OTHER, Lift
from training.library.names.reading import Reading, read
from training.library.names.remarks import without_remarks
from training.library.names.spelling import mend
from training.library.names.synonyms import EXACT_SYNONYMS
from training.library.names.translation import translations
from training.library.names.variations import Variation, closest_variation
from training.library.names.vocabulary import (
    ACTIVITY_ENDINGS,
    ACTIVITY_SETTINGS,
    BARE_MOVEMENTS,
    DETAIL_EQUIPMENT,
    DETAILS,
    KNOWN_WORDS,
)
from training.library.names.words import plain_words, standard_words


class Matcher:
    def __init__(self, lifts: Sequence[Lift]) -> None:
        """Where two lifts fit a name equally, the earlier wins."""
        self._own: dict[tuple[str, ...], Lift] = {}
        self._exact: dict[str, Lift] = {}
        self._by_movement: dict[frozenset[str], list[Variation]] = defaultdict(list)
        self._known_words = set(KNOWN_WORDS)
        names = [(lift.name, lift) for lift in lifts]
        aliases = [(alias, lift) for lift in lifts for alias in lift.aliases]
        for name, lift in sorted(names + aliases, key=lambda pair: pair[1].retired):
            if words := plain_words(name):
                self._add(words, lift)
        position = {id(lift): place for place, lift in enumerate(lifts)}
        for variations in self._by_movement.values():
            variations.sort(key=lambda variation: position[id(variation.lift)])

    def match(self, name: str) -> Lift | None:
        words = plain_words(name)
        if lift := self._named(words):
            return lift
        is_english = all(word in self._known_words or word.isdigit() for word in words)
        if is_english and (lift := self._meant(words)):
            return lift
        translated = translations(words, self._known_words)
        for english in translated or [words]:
            if lift := self._meant(without_remarks(self._mended(english), name, self._known_words)):
                return lift
        # A slip in English can look foreign. Remarks stay, as a glossary found meaning in them.
        return self._meant(self._mended(words)) if translated else None

    @property
    def known_words(self) -> Set[str]:
        return self._known_words

    def understand(self, name: str) -> list[str]:
        """The words of a name in English, with slips mended."""
        words = plain_words(name)
        if not self._known_words.issuperset(words):
            words = next(iter(translations(words, self._known_words)), words)
        return self._mended(words)

    def _meant(self, words: list[str]) -> Lift | None:
        return self._named(words) or self._activity(words) or self._understood(words)

    def _mended(self, words: list[str]) -> list[str]:
        return [mended for word in words for mended in mend(word, self._known_words)]

    def _add(self, words: list[str], lift: Lift) -> None:
        self._known_words.update(words)
        self._exact.setdefault("".join(words), lift)
        if lift.retired:
            return
        if lift.is_own:
            # Only by its whole name: an own "Tempo Squat" must not collect every squat.
            self._own.setdefault(_in_any_order(words), lift)
        elif lift.category != OTHER and (reading := read(words)).movement:
            self._by_movement[reading.movement].append(Variation(reading, lift))

    def _named(self, words: list[str]) -> Lift | None:
        exact = self._exact.get("".join(words))
        if exact and exact.is_own and not exact.retired:
            return exact
        return self._own.get(_in_any_order(words)) or exact

    def _activity(self, words: list[str]) -> Lift | None:
        if words and words[-1] in ACTIVITY_ENDINGS and not self._names_a_lift(words):
            words = words[-1:]
        elif words[:1] == ["stretching"]:  # other languages put it first
            words = words[:1]
        rest = [word for word in words if word not in ACTIVITY_SETTINGS and not word.isdigit()]
        lift = self._exact.get("".join(rest))
        return lift if lift and lift.category == OTHER else None

    def _names_a_lift(self, words: list[str]) -> bool:
        return read(words[:-1]).movement in self._by_movement

    def _understood(self, words: list[str]) -> Lift | None:
        asked = read(words)
        if asked.movement in self._by_movement:
            return closest_variation(asked, self._by_movement[asked.movement])
        for detail in DETAILS:
            if asked.movement not in self._by_movement and detail < asked.movement:
                asked = _without(detail, asked)
        if asked.movement <= BARE_MOVEMENTS:
            return None
        lift = closest_variation(asked, self._by_movement.get(asked.movement, []))
        # The detail may have ruled out a pair of weights, as in a Zercher carry.
        return None if lift and lift.implements == 2 and not asked.equipment else lift


def _without(detail: frozenset[str], asked: Reading) -> Reading:
    implement = DETAIL_EQUIPMENT.get(detail)
    equipment = asked.equipment | {implement} if implement else asked.equipment
    return replace(asked, movement=asked.movement - detail, equipment=equipment)


def _in_any_order(words: list[str]) -> tuple[str, ...]:
    """Keeps all that the name says: a Swiss bar is not just a barbell here."""
    return tuple(sorted(standard_words(words, EXACT_SYNONYMS)))
