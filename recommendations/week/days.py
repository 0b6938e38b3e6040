"""The kinds of day that a week has, the movements of each, and their names. Pure."""

import tomllib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from string import ascii_uppercase

from recommendations.week.movements import MOVEMENTS
from training.library.lift import Lift
from training.log.week_answers import STRENGTH, Answers

DAYS = tomllib.loads(Path(__file__).with_name("days.toml").read_text(encoding="utf-8"))
OTHER_SPLITS = (6, 4)  # whose days serve where one of the usual split has no big lift left
ON_ANY_DAY = ("calves", "abs", "obliques")
TWO_HEAVY_LEG_LIFTS_FROM = 45  # minutes; a shorter session has no time for their rests

Choices = Mapping[str, Sequence[Lift]]  # by movement, the exercises that are equally good


@dataclass(frozen=True)
class DayKind:
    name: str  # without its letter
    main: tuple[str, ...]
    movements: frozenset[str]  # the main ones too

    @property
    def muscles(self) -> set[str]:
        return {MOVEMENTS[name].muscle for name in self.movements}


def split_for(answers: Answers, choices: Choices) -> list[DayKind]:
    """The usual one, unless too much is left out. Then the days that remain are gone round."""
    wanted = {muscle for muscle, (floor, _) in answers.targets.items() if floor}

    def days_of(count: int) -> list[DayKind]:
        return [_kind(name, kind, answers) for name, kind in DAYS["splits"][str(count)]]

    def has_a_big_lift(day: DayKind) -> bool:
        return any(lift.compound for name in day.movements for lift in choices.get(name, ())[:1])

    days = days_of(answers.days)
    if not all(map(has_a_big_lift, days)):
        others = (list(filter(has_a_big_lift, days_of(count))) for count in OTHER_SPLITS)
        best = max(others, key=lambda split: len(wanted & _muscles(split)))
        days = list(islice(cycle(best or days), answers.days))
    extra = {*answers.favoured, *(wanted.intersection(ON_ANY_DAY) - _muscles(days))}
    return [_with_muscles(day, extra, choices) for day in days]


def lettered(names: Sequence[str]) -> list[str]:
    """Days that share a name get letters, in their order."""
    return [
        f"{name} {ascii_uppercase[names[:place].count(name)]}" if names.count(name) > 1 else name
        for place, name in enumerate(names)
    ]


def without_letter(name: str) -> str:
    stem, _, last = name.rpartition(" ")
    return stem if len(last) == 1 else name


def _kind(name: str, kind: str, answers: Answers) -> DayKind:
    lists = DAYS["kinds"][kind]
    main = lists.get("heavy", lists["main"]) if answers.goal == STRENGTH else lists["main"]
    if answers.minutes < TWO_HEAVY_LEG_LIFTS_FROM:
        main = ["hinge" if each == "deadlift" else each for each in main]
    more = {*lists["main"], *lists["more"]} - {"hinge" if "deadlift" in main else ""}
    return DayKind(name, tuple(main), frozenset({*main, *more}))


def _muscles(days: Sequence[DayKind]) -> set[str]:
    return {muscle for day in days for muscle in day.muscles}


def _with_muscles(day: DayKind, muscles: Collection[str], choices: Choices) -> DayKind:
    """With movements for those of them that it lacks, and that belong on such a day."""
    categories = {lift.category for name in day.movements for lift in choices.get(name, ())[:1]}
    more = {
        name
        for name, lifts in choices.items()
        if lifts and (muscle := MOVEMENTS[name].muscle) in muscles and muscle not in day.muscles
        if lifts[0].category in categories or muscle in ON_ANY_DAY
    }
    return DayKind(day.name, day.main, day.movements | more)
