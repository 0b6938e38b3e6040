"""Finds names that match an exercise by their muscles, but are other lifts by their loads. Pure."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date
from statistics import median

from training.common.epley import epley_factor
from training.common.units import to_kg
from training.library.lift import OTHER, Lift
from training.library.names.words import plain_words, standard_words
from training.log.values import WARMUP, SetFigures

Weeks = dict[int, float]  # by week, the best estimated 1RM of the weight alone, in kilograms
Bests = dict[tuple[str, Lift], Weeks]  # by logged name, with the exercise that it counts as

OVERLOAD_OR_PARTIAL = re.compile(
    r"\b(sling ?shot|(?<!slant )board|rack pull|pin|block|partial|half(?! kneeling)|"
    r"quarter|1 [24]|lockout|overload|reverse band|"
    r"chain|walkout|negative|anderson|equipped|shirt|suit)\b"
)
WEEKS_APART = 2  # loads from further apart differ by training alone
CLEARLY_DIFFERENT = 1.35
BEYOND_A_LIGHT_DAY = 0.5  # a single week has to be this much lighter
OFTEN = 1 / 3  # of the weeks of the commonest name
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
        estimate = kilograms * epley_factor(min(done.reps, MOST_TELLING_REPS))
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
        found |= _others_of(lift, names, settled)
    return {
        n: each for n, each in found.items() if n.casefold() not in answered and n not in settled
    }


def _others_of(
    lift: Lift, names: Mapping[str, Weeks], settled: Collection[str]
) -> dict[str, OtherLift]:
    found = {name: OtherLift(lift) for name in names if _says_so(name, lift)}
    rest = {name: weeks for name, weeks in names.items() if name not in found and weeks}
    # A dip and a weighted dip differ in load, and yet their weights mean the same.
    if len(rest) > 1 and lift.loading == "weight":
        usual = _usual_name(lift, {n: rest[n] for n in rest if n in settled} or rest)
        for name, weeks in rest.items():
            ratios = _ratios(weeks, rest[usual])
            lighter = 1 / CLEARLY_DIFFERENT if len(ratios) > 1 else BEYOND_A_LIGHT_DAY
            if ratios and not lighter < median(ratios) < CLEARLY_DIFFERENT:
                found[name] = OtherLift(lift, usual, median(ratios))
    return found


def _usual_name(lift: Lift, names: Mapping[str, Weeks]) -> str:
    """Of those that are logged often, the one most like the exercise's own."""
    own = {
        *standard_words(plain_words(lift.name)),
        *(item.removesuffix("s") for item in lift.equipment),
    }

    def likeness(name: str) -> tuple[int, int, int, str]:
        words = set(standard_words(plain_words(name)))
        return (-len(words - own), len(words & own), len(names[name]), name)

    most = max(map(len, names.values()))
    often = [name for name in names if len(names[name]) >= OFTEN * most]
    return lift.name if lift.name in names else max(often, key=likeness)


def _says_so(name: str, lift: Lift) -> bool:
    """Unless the exercise is itself a partial or an overload, or is known by this very name."""
    words = plain_words(name)
    if words in map(plain_words, (lift.name, *lift.aliases)) and not lift.staple_rank:
        return False
    said, own = (
        set(OVERLOAD_OR_PARTIAL.findall(" ".join(each))) for each in (words, plain_words(lift.name))
    )
    return bool(said) and not own


def _ratios(weeks: Weeks, usual: Weeks) -> list[float]:
    """One for each week in which both were logged with a weight, or nearly so."""
    ratios = []
    for week, best in weeks.items():
        near = max(usual.get(w, 0) for w in range(week - WEEKS_APART, week + WEEKS_APART + 1))
        if best > 0 and near > 0:
            ratios.append(best / near)
    return ratios
