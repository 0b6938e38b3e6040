"""Best guesses for a name that was not understood, for the athlete to choose from."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import log, sqrt

from training.library.lift import Lift
from training.library.muscles import MUSCLES
from training.library.names.reading import read
from training.library.names.words import plain_words

# What a shared clue is worth, before its rarity is counted.
MOVEMENT, EQUIPMENT, STYLE, MUSCLE, LETTERS = 1.0, 0.5, 0.3, 0.4, 0.1
STAPLE_BONUS = 1.15

Clues = dict[tuple[str, str], float]  # by kind and text


class Suggester:
    def __init__(self, lifts: Sequence[Lift]) -> None:
        """Among equal guesses, the earlier lift comes first."""
        self._lifts = lifts
        names = [
            (position, _muscle_clues(lift) | _clues(plain_words(name)))
            for position, lift in enumerate(lifts)
            for name in (lift.name, *lift.aliases)
        ]
        counts = Counter(clue for _, clues in names for clue in clues)
        self._positions = [position for position, _ in names]
        self._names_by_clue: dict[tuple[str, str], list[tuple[int, float]]] = defaultdict(list)
        for number, (_, clues) in enumerate(names):
            rarity = {clue: log(1 + len(names) / counts[clue]) for clue in clues}
            length = sqrt(sum((worth * rarity[clue]) ** 2 for clue, worth in clues.items()))
            for clue, worth in clues.items():
                self._names_by_clue[clue].append((number, worth * rarity[clue] ** 2 / length))

    def suggest(self, words: list[str], limit: int) -> list[Lift]:
        """The most alike by cosine, then relatives of the first if those are too few."""
        by_name: dict[int, float] = defaultdict(float)
        for clue, worth in _clues(words).items():
            for number, weight in self._names_by_clue.get(clue, ()):
                by_name[number] += worth * weight
        scores: dict[int, float] = defaultdict(float)
        for number, score in by_name.items():
            position = self._positions[number]
            bonus = STAPLE_BONUS if self._lifts[position].staple_rank else 1
            scores[position] = max(scores[position], score * bonus)
        alike = [self._lifts[p] for p in sorted(scores, key=lambda p: (-scores[p], p))]
        if 0 < len(alike) < limit:
            rest = [lift for position, lift in enumerate(self._lifts) if position not in scores]
            alike += sorted(rest, key=lambda lift: lift.main_muscle != alike[0].main_muscle)
        return alike[:limit]


def _clues(words: list[str]) -> Clues:
    reading = read(words)
    return (
        _worth(LETTERS, "letters", (run for word in words for run in _runs_of_letters(word)))
        | _worth(STYLE, "word", reading.styles)
        | _worth(EQUIPMENT, "equipment", reading.equipment)
        | _worth(MOVEMENT, "word", reading.movement)
    )


def _muscle_clues(lift: Lift) -> Clues:
    muscles = " ".join(f"{muscle} {MUSCLES[muscle]}" for muscle in lift.primaries)
    return _worth(MUSCLE, "word", plain_words(muscles))


def _runs_of_letters(word: str) -> list[str]:
    padded = f" {word} " if word.isalpha() else ""
    return [padded[start : start + 3] for start in range(len(padded) - 2)]


def _worth(worth: float, kind: str, texts: Iterable[str]) -> Clues:
    return {(kind, text): worth for text in sorted(texts)}
