"""Finds names that match an exercise by their muscles, but are other lifts by their loads. Pure."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date
from statistics import median

from training.common.units import DEFAULT_BODYWEIGHT_KG, to_kg
from training.library.lift import OTHER, Lift
from training.library.names.words import plain_words, standard_words
from training.log.values import WARMUP, SetFigures

Weeks = dict[int, float]  # by week, the best estimated 1RM of the weight alone, in kilograms
Bests = dict[tuple[str, Lift], Weeks]  # by logged name, with the exercise that it counts as

OVERLOAD_OR_PARTIAL = re.compile(
    r"\b(sling ?shot|board|pin|block|partial|half(?! kneeling)|quarter|1 [24]|lockout|overload|"
    r"reverse band|chain|walkout|negative|anderson|equipped|shirt|suit)\b"
)
WEEKS_APART = 2  # loads from further apart differ by training alone
CLEARLY_DIFFERENT = 1.35
MOST_TELLING_REPS = 12


@dataclass(frozen=True)
class OtherLift:
    lift: Lift  # the one that it matches
    usual_name: str = ""  # empty where its own name gives it away
    ratio: float = 1  # of its loads to those of the usual name


def note_set(weeks: Weeks, day: date, done: SetFigures) -> None:
    if done.reps and done.kind != WARMUP:
        week = (day.toordinal() - 1) // 7
        kilograms = to_kg(done.weight or 0, done.unit)
        estimate = kilograms * (1 + min(done.reps, MOST_TELLING_REPS) / 30)
        weeks[week] = max(estimate, weeks.get(week, estimate))


def other_lifts(
    bests: Bests, answered: Collection[str], settled: Collection[str] = ()
) -> dict[str, OtherLift]:
    """By name. `answered` names, in lower case, and `settled` ones are taken as they count now."""
    by_lift: dict[Lift, dict[str, Weeks]] = defaultdict(dict)
    for (name, lift), weeks in bests.items():
        if not lift.is_own and lift.category != OTHER:
            by_lift[lift][name] = weeks
    found: dict[str, OtherLift] = {}
    for lift, names in by_lift.items():
        found |= _others_of(lift, names)
    return {
        n: each for n, each in found.items() if n.casefold() not in answered and n not in settled
    }


def _others_of(lift: Lift, names: Mapping[str, Weeks]) -> dict[str, OtherLift]:
    found = {name: OtherLift(lift) for name in names if _says_so(name, lift)}
    rest = [name for name in names if name not in found]
    if len(rest) > 1 and lift.loading != "assisted":
        usual = max(
            rest,
            key=lambda name: (name == lift.name, _plainness(name, lift), len(names[name]), name),
        )
        for name in rest:
            ratio = _ratio(names[name], names[usual], lift.bodyweight_share * DEFAULT_BODYWEIGHT_KG)
            if not 1 / CLEARLY_DIFFERENT < ratio < CLEARLY_DIFFERENT:
                found[name] = OtherLift(lift, usual, ratio)
    return found


def _says_so(name: str, lift: Lift) -> bool:
    """Unless the exercise is itself a partial or an overload, or is known by this very name."""
    words = plain_words(name)
    if words in map(plain_words, (lift.name, *lift.aliases)) and not lift.staple_rank:
        return False
    said, own = (
        set(OVERLOAD_OR_PARTIAL.findall(" ".join(each))) for each in (words, plain_words(lift.name))
    )
    return bool(said) and not own


def _plainness(name: str, lift: Lift) -> int:
    """Less for each word that is not in the exercise's own name."""
    own = {*standard_words(plain_words(lift.name)), *lift.equipment}
    words = (word for word in standard_words(plain_words(name)) if not {word, f"{word}s"} & own)
    return -len(list(words))


def _ratio(weeks: Weeks, usual: Weeks, body_kg: float) -> float:
    """1 where the two were never logged in the same weeks."""
    ratios = []
    for week, best in weeks.items():
        near = [usual[w] for w in range(week - WEEKS_APART, week + WEEKS_APART + 1) if w in usual]
        if near and min(best, max(near)) + body_kg > 0:
            ratios.append((best + body_kg) / (max(near) + body_kg))
    return median(ratios) if ratios else 1
