"""Everyday words for parts of the body, and the exercises that train those parts."""

from collections.abc import Iterable
from dataclasses import dataclass

from training.library.lift import Lift
from training.library.names.words import plain_words

_BACK = ("lats", "rhomboids", "traps", "lower-back")
_SHOULDERS = ("front-delts", "side-delts", "rear-delts")
_THIGHS = ("quads", "hamstrings", "adductors")

_WAYS_TO_SAY = {
    ("chest",): "chest, pecs, pectorals",
    _SHOULDERS: "shoulders, delts",
    ("front-delts",): "front shoulders, front delts",
    ("side-delts",): "side shoulders, side delts",
    ("rear-delts",): "rear shoulders, rear delts",
    ("biceps", "triceps", "forearms"): "arms",
    ("biceps", "triceps"): "upper arms",
    ("biceps",): "biceps",
    ("triceps",): "triceps, back of arms",
    ("forearms",): "forearms, grip, wrists",
    _BACK: "back",
    ("lats", "rhomboids", "traps"): "upper back",
    ("lats", "rhomboids"): "middle back, mid back",
    ("lower-back",): "lower back, low back",
    ("abs",): "six pack, 6 pack, sixpack",
    ("abs", "obliques"): "abs, stomach, belly, tummy, core, midsection",
    ("obliques",): "obliques, love handles, waist, side abs",
    ("glutes",): "glutes, butt, buttocks, bum, booty, backside",
    (*_THIGHS, "glutes", "calves"): "legs, lower body",
    _THIGHS: "thighs",
    ("quads",): "quads, front of thighs",
    ("hamstrings",): "hamstrings, back of thighs, back of legs",
    ("adductors",): "inner thighs, groin",
    ("calves",): "calves, calf, lower legs",
    ("chest", *_SHOULDERS, *_BACK, "biceps", "triceps"): "upper body",
}
_MUSCLES_BY_PHRASE = {
    phrase: frozenset(muscles)
    for muscles, phrases in _WAYS_TO_SAY.items()
    for phrase in phrases.split(", ")
}
# "Lower back" has to be read before "back".
_LONGEST_FIRST = sorted(
    ((plain_words(phrase), muscles) for phrase, muscles in _MUSCLES_BY_PHRASE.items()),
    key=lambda pair: -len(pair[0]),
)
_IDLE_WORDS = frozenset(
    {"and", "for", "my", "the", "with", "day", "exercise", "muscle", "strength", "workout"}
)
SHORTEST_COMPLETED = 3  # letters
WORKED_HARD_FROM = 70  # percent; a chin-up trains the arms, but a curl is the better answer


@dataclass(frozen=True)
class BodyQuery:
    muscles: frozenset[str]  # empty if the query names no part of the body
    other_words: tuple[str, ...]


def everyday_words(lift: Lift) -> tuple[str, ...]:
    """The words and phrases, in lower case, for the parts of the body that an exercise trains."""
    return tuple(
        phrase
        for phrase, muscles in _MUSCLES_BY_PHRASE.items()
        if not muscles.isdisjoint(lift.primaries)
    )


def read_body_query(words: list[str]) -> BodyQuery:
    muscles: set[str] = set()
    other_words = []
    while words:
        for phrase, its_muscles in _LONGEST_FIRST:
            if words[: len(phrase)] == phrase:
                muscles |= its_muscles
                words = words[len(phrase) :]
                break
        else:
            other_words.append(words[0])
            words = words[1:]
    return BodyQuery(frozenset(muscles), tuple(w for w in other_words if w not in _IDLE_WORDS))


def completed(words: list[str]) -> list[str]:
    """The query with a half-typed part of the body at its end written out, if it has one."""
    for start in range(len(words)):
        typed = " ".join(words[start:])
        for phrase, _ in _LONGEST_FIRST:
            if len(typed) >= SHORTEST_COMPLETED and " ".join(phrase).startswith(typed):
                return [*words[:start], *phrase]
    return words


def training_any_of(muscles: frozenset[str], lifts: Iterable[Lift]) -> list[Lift]:
    """Common exercises first, then those that work the muscles hardest. Ties keep their order."""

    def order(lift: Lift) -> tuple[bool, int]:
        engagement = max(lift.engaged.get(muscle, 0) for muscle in muscles)
        if lift.staple_rank or lift.is_own:
            return (False, -min(engagement, WORKED_HARD_FROM))
        return (True, -engagement)

    return sorted((lift for lift in lifts if not muscles.isdisjoint(lift.primaries)), key=order)
