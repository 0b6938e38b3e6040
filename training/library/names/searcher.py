"""Search as you type: each word of the query must begin some word of the exercise."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise

from training.library.lift import Lift
from training.library.muscles import MUSCLES
from training.library.names.spelling import nearest_words
from training.library.names.vocabulary import FILLER
from training.library.names.words import plain_words, standard_words

IN_NAME, IN_ALIAS, IN_DESCRIPTION = 0, 1, 2

Costs = dict[int, int]  # by the lift's position; lower is a better hit


class Searcher:
    def __init__(self, lifts: Sequence[Lift]) -> None:
        """Among equal hits, the earlier lift comes first."""
        self._lifts = lifts
        self._costs_by_word: dict[str, Costs] = defaultdict(dict)
        for position, lift in enumerate(lifts):
            for text, cost in _texts(lift):
                words = plain_words(text)
                run_together = [first + second for first, second in pairwise(words)]
                for word in (*words, *standard_words(words), *run_together):
                    self._costs_by_word[word].setdefault(position, cost)

    def staples(self) -> list[Lift]:
        return [lift for lift in self._lifts if lift.staple_rank]

    def begins_a_word(self, typed: str) -> bool:
        return any(word.startswith(typed) for word in self._costs_by_word)

    def search(self, words: list[str]) -> list[Lift]:
        costs = _either(self._with_all(words), self._with_all(standard_words(words)))
        costs = costs or self._with_all([word for word in words if word not in FILLER])
        return [self._lifts[position] for position in sorted(costs, key=lambda p: (costs[p], p))]

    def _with_all(self, words: list[str]) -> Costs:
        return reduce(_both, map(self._with_word, set(words))) if words else {}

    def _with_word(self, typed: str) -> Costs:
        known = self._costs_by_word
        hits = [word for word in known if word.startswith(typed)]
        if not hits:
            beginnings = {word[: len(typed) + more] for word in known for more in (-1, 0, 1)}
            meant = tuple(nearest_words(typed, beginnings - {""}))
            hits = [word for word in known if word.startswith(meant)]
        return _either(*(known[word] for word in hits))


def _texts(lift: Lift) -> Iterator[tuple[str, int]]:
    yield lift.name, IN_NAME
    for alias in lift.aliases:
        yield alias, IN_ALIAS
    for text in (*lift.primaries, *(MUSCLES[m] for m in lift.primaries), *lift.equipment):
        yield text, IN_DESCRIPTION
    if lift.bodyweight_share and lift.loading != "assisted":
        yield "bodyweight", IN_DESCRIPTION


def _both(first: Costs, second: Costs) -> Costs:
    return {position: first[position] + second[position] for position in first.keys() & second}


def _either(*alternatives: Costs) -> Costs:
    lowest: Costs = {}
    for costs in alternatives:
        for position, cost in costs.items():
            lowest[position] = min(cost, lowest.get(position, cost))
    return lowest
