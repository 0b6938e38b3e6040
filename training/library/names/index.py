from collections.abc import Iterable
from functools import cached_property

from training.library.lift import Lift
from training.library.names.everyday import BodyQuery, completed, read_body_query, training_any_of
from training.library.names.matcher import Matcher
from training.library.names.searcher import Searcher
from training.library.names.suggester import Suggester
from training.library.names.translation import unfinished_translations
from training.library.names.words import plain_words, standard_words

LONGEST_NAME = 200  # characters; bounds the work that one line of a file can cause
KINDS_OF_EQUIPMENT = frozenset(
    {"band", "barbell", "bodyweight", "cable", "dumbbell", "kettlebell", "machine", "smith"}
)


class NameIndex:
    def __init__(self, lifts: Iterable[Lift]) -> None:
        self._lifts = sorted(lifts, key=_most_wanted_first)
        self._matcher = Matcher(self._lifts)

    def match(self, name: str) -> Lift | None:
        """The exercise that a logged name means, or None where that is in doubt."""
        return self._matcher.match(name) if len(name) <= LONGEST_NAME else None

    def search(self, query: str, limit: int = 20) -> list[Lift]:
        """Exercises for a query that may be unfinished or misspelt, best first."""
        if not query.strip():
            return self._searcher.staples()[:limit]
        meant = self.match(query)
        found = self._found(plain_words(query[:LONGEST_NAME]), is_a_name=meant is not None)
        if meant and not meant.retired:
            found = [meant, *(lift for lift in found if lift is not meant)]
        return found[:limit]

    def suggest(self, name: str, limit: int = 3) -> list[Lift]:
        """Best guesses for a name that match() refused; none only with nothing to go on."""
        return self._suggester.suggest(self._matcher.understand(name[:LONGEST_NAME]), limit)

    def _found(self, words: list[str], is_a_name: bool) -> list[Lift]:
        """Chooses between two readings: "back" is a part of the body, but "back squat" a name."""
        body = read_body_query(words)
        names_no_movement = KINDS_OF_EQUIPMENT.issuperset(standard_words(list(body.other_words)))
        if names_no_movement and (for_body := self._for_body(body)):
            return for_body
        by_name = self._by_name(words)
        if is_a_name:
            return by_name
        if by_name and all(map(self._searcher.begins_a_word, words)):
            return _without_repeats(by_name, self._for_body(body))
        # Whatever was found by name is a guess at a typo or at a foreign word.
        for_body = self._for_body(body) or self._for_body(read_body_query(completed(words)))
        return _without_repeats(for_body, by_name)

    def _by_name(self, words: list[str]) -> list[Lift]:
        if not all(map(self._searcher.begins_a_word, words)):
            for english in unfinished_translations(words, self._matcher.known_words):
                if found := self._searcher.search(english):
                    return found
        return self._searcher.search(words)

    def _for_body(self, body: BodyQuery) -> list[Lift]:
        lifts = training_any_of(body.muscles, (lift for lift in self._lifts if not lift.retired))
        if not lifts or not body.other_words:
            return lifts
        with_other_words = set(self._by_name(list(body.other_words)))
        return [lift for lift in lifts if lift in with_other_words]

    @cached_property
    def _suggester(self) -> Suggester:
        return Suggester([lift for lift in self._lifts if not lift.retired])

    @cached_property
    def _searcher(self) -> Searcher:
        return Searcher([lift for lift in self._lifts if not lift.retired])


def _without_repeats(first: list[Lift], second: list[Lift]) -> list[Lift]:
    return list(dict.fromkeys([*first, *second]))


def _most_wanted_first(lift: Lift) -> tuple[bool, float, bool, int, str]:
    rank = lift.staple_rank or float("inf")
    return (lift.retired, rank, not lift.is_own, len(lift.name), lift.name)
