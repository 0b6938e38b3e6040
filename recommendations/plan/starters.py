"""The starter days that make up for what a lifter's own days lack. Pure."""

from collections.abc import Sequence

from training.log.split import Day
from training.log.split.days import IS_THE_DAY_FROM
from training.log.split.grouping import SAME_DAY_FROM

BIG_MUSCLES = frozenset({"chest", "lats", "quads", "hamstrings"})


def companions(own: Sequence[Day], starters: Sequence[Sequence[Day]]) -> list[Day]:
    """Of the starter that is most like the lifter's days, those that train a muscle they leave."""

    def likeness(day: Day) -> float:
        return max((day.content.likeness(each.content) for each in own), default=0)

    names = {day.name.casefold() for day in own}
    trained = {m for day in own for slot in day.outline.strength_slots for m in slot.lift.primaries}
    return [
        day
        for day in max(starters, key=lambda days: max(map(likeness, days)), default=())
        if day.name.casefold() not in names and likeness(day) < SAME_DAY_FROM
        if any(BIG_MUSCLES.intersection(s.lift.primaries) - trained for s in day.outline.slots)
    ]


def is_on_a_starter(own: Sequence[Day], starters: Sequence[Sequence[Day]]) -> bool:
    """The lifter has no days yet, or one of theirs began as a starter's."""
    contents = {day.name: day.content for days in starters for day in days}
    started = (day for day in own if day.done and day.done[-1].day)
    alike = (day.content.likeness(contents[day.key]) for day in started if day.key in contents)
    return not own or any(likeness >= IS_THE_DAY_FROM for likeness in alike)
