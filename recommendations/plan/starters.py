"""The starter days that make up for what a lifter's own days lack. Pure."""

from collections.abc import Collection, Sequence

from training.library.lift import Lift
from training.log.outline import STARTERS
from training.log.split import Day, starter_days
from training.log.split.days import IS_THE_DAY_FROM
from training.log.split.grouping import SAME_DAY_FROM

BIG_MUSCLES = frozenset({"chest", "lats", "quads", "hamstrings"})
STARTER_DAY_NAMES = frozenset(name for days in STARTERS.values() for name in days)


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


def is_on_a_starter(own: Sequence[Day], lifts: Collection[Lift]) -> bool:
    """The lifter has no days yet, or one of theirs began as a starter's."""
    started = [day for day in own if day.done and day.done[-1].day and day.key in STARTER_DAY_NAMES]
    if not started:
        return not own
    contents = {day.name: day.content for days in starter_days(lifts) for day in days}
    alike = (day.content.likeness(contents[day.key]) for day in started if day.key in contents)
    return any(likeness >= IS_THE_DAY_FROM for likeness in alike)
