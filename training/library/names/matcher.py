"""Decides which exercise a logged name means. No answer is better than a wrong muscle."""

import re
from collections import defaultdict
from collections.abc import Sequence

from training.library.lift import OTHER, Lift
from training.library.names.reading import read
from training.library.names.spelling import mend
from training.library.names.variations import Variation, closest_variation
from training.library.names.vocabulary import KNOWN_WORDS
from training.library.names.words import plain_words, standard_words

_IN_BRACKETS = re.compile(r"[(\[]([^)\]]*)")

# The last word of a name that is no strength work, whatever comes before it.
_ACTIVITY_ENDINGS = frozenset({"stretch", "stretching", "mobility", "yoga", "cardio"})
# Activities that stay the same with any of the words below; a "Dumbbell Rowing" does not.
_ACTIVITY_SETTINGS = frozenset({"indoor", "outdoor", "stationary", "treadmill", "interval"})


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
        words = self._without_remarks(self._mended(words), name)
        return self._named(words) or self._activity(words) or self._understood(words)

    def understand(self, name: str) -> list[str]:
        """The words of a name, with slips mended."""
        return self._mended(plain_words(name))

    def _mended(self, words: list[str]) -> list[str]:
        return [mended for word in words for mended in mend(word, self._known_words)]

    def _without_remarks(self, words: list[str], name: str) -> list[str]:
        """Drops unknown words in brackets, such as a gym's name, if a phrase is left."""
        remarks = set(plain_words(" ".join(_IN_BRACKETS.findall(name)))) - self._known_words
        rest = [word for word in words if word not in remarks]
        return rest if len(rest) > 1 else words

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
        if words and words[-1] in _ACTIVITY_ENDINGS and not self._names_a_lift(words):
            words = words[-1:]
        lift = self._exact.get("".join(word for word in words if word not in _ACTIVITY_SETTINGS))
        return lift if lift and lift.category == OTHER else None

    def _names_a_lift(self, words: list[str]) -> bool:
        return read(words[:-1]).movement in self._by_movement

    def _understood(self, words: list[str]) -> Lift | None:
        asked = read(words)
        return closest_variation(asked, self._by_movement.get(asked.movement, []))


def _in_any_order(words: list[str]) -> tuple[str, ...]:
    return tuple(sorted(standard_words(words) or words))
