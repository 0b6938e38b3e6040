"""What the coach is asked, and what it answers in."""

from dataclasses import dataclass
from typing import NamedTuple

from training.log.outline import Slot
from training.log.values import NORMAL, WARMUP, LastTime, LoggedSet

RepRange = tuple[int, int]


@dataclass(frozen=True)
class Task:
    """One slot of today's workout, with what the coach needs to know about it."""

    slot: Slot
    times: tuple[LastTime, ...]  # that its exercise was done, oldest first
    title: str = ""  # of the workout
    routine_id: int | None = None
    repeat: int = 0  # how many slots before it have the same exercise
    done: tuple[LoggedSet, ...] = ()  # today
    is_total: bool | None = None  # as its stored entry has it; None until it has one

    def __hash__(self) -> int:
        # It is a cache's key; equality still compares every field.
        return hash((self.slot, self.title, self.done, *self.times[-1:]))


class Target(NamedTuple):
    """A set to do, or one that was done, in the exercise's own unit."""

    weight: float  # assistance is negative, so that more is always harder
    work: int  # reps, or the seconds of a hold
    kind: str = NORMAL
    rpe: float | None = None
    metres: float = 0
    is_amrap: bool = False  # as many reps as possible, and at least `work`

    @property
    def is_warm_up(self) -> bool:
        return self.kind == WARMUP


class Choice(NamedTuple):
    """A weight that the next set may have, and its likely reps, fewest first."""

    weight: float
    work: tuple[int, ...]
    expected: int
