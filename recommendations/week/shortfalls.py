"""What a built week lacks of what the lifter asked for, and why. Only this file words it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

from recommendations.plan.pace import minutes_per_set
from recommendations.situation import Situation
from training.common.formatting import plain
from training.library.muscles import MUSCLES
from training.log.history.weekly_sets import planned_sets
from training.log.outline import Outline
from training.log.week_answers import Answers

FULL_FROM = 0.8  # of a session's time


class Lack(Enum):
    NO_EXERCISE = "{name} get no sets: no available exercise trains them"
    NO_ROOM = "{name} get {has} of {wanted} sets: no more fit your time and gym"
    STILL_WORKED = "{name} are left out, but get {has} sets from {lifts}"
    SHORT_DAY = "{name} takes {has} of {wanted} minutes: more sets would not help"
    FEWER_DAYS = "The week has {has} of {wanted} days: too few exercises are available for more"


@dataclass(frozen=True)
class Shortfall:
    lack: Lack
    name: str  # of the muscle or the day
    has: float
    wanted: int
    lifts: tuple[str, ...] = ()  # by name

    def __str__(self) -> str:
        return self.lack.value.format(
            name=self.name, has=plain(self.has), wanted=self.wanted, lifts=", ".join(self.lifts)
        )


def shortfalls(
    situation: Situation, answers: Answers, days: Sequence[Outline], trainable: Collection[str]
) -> Iterator[Shortfall]:
    if len(days) < answers.days:
        yield Shortfall(Lack.FEWER_DAYS, "", len(days), answers.days)
    sets = planned_sets(slot for day in days for slot in day.slots)
    for muscle, (floor, _) in answers.targets.items():
        if sets[muscle] < floor:
            lack = Lack.NO_ROOM if muscle in trainable else Lack.NO_EXERCISE
            yield Shortfall(lack, MUSCLES[muscle], sets[muscle], floor)
    lifts = dict.fromkeys(slot.lift for day in days for slot in day.slots)
    for muscle in answers.left_out:
        if names := tuple(lift.name for lift in lifts if muscle in lift.set_shares):
            yield Shortfall(Lack.STILL_WORKED, MUSCLES[muscle], sets[muscle], 0, names)
    pace = minutes_per_set(situation.training_days)
    for day in days:
        minutes = round(pace * sum(slot.sets for slot in day.slots))
        if minutes < FULL_FROM * answers.minutes:
            yield Shortfall(Lack.SHORT_DAY, day.name, minutes, answers.minutes)
