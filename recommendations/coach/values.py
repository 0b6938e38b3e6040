"""What the coach is asked, and what it answers in."""

from dataclasses import dataclass
from typing import NamedTuple

from training.library.lift import Lift
from training.log.outline import Slot
from training.log.set_lines import Lines
from training.log.values import NORMAL, WARMUP, LoggedSet

RepRange = tuple[int, int]


@dataclass(frozen=True)
class Task:
    """One exercise of today's workout."""

    lift: Lift
    sets: int = 0  # working sets; 0 for as many as last time
    reps: RepRange | None = None  # None for those that the lifter usually does
    title: str = ""  # of the workout
    routine_id: int | None = None
    repeat: int = 0  # how many entries of the same exercise come before it
    warm_ups: bool | None = None  # None for as last time
    done: tuple[LoggedSet, ...] = ()
    lines: Lines = ()  # sets that a routine or a programme has written out

    @classmethod
    def of_slot(cls, slot: Slot, title: str = "", routine_id: int | None = None) -> "Task":
        reps = range_of(slot.rep_min, slot.rep_max)
        return cls(slot.lift, slot.sets, reps, title, routine_id, lines=slot.lines)


def range_of(fewest: int | None, most: int | None) -> RepRange | None:
    """A routine may give one end of its range, or neither."""
    ends = [reps for reps in (fewest, most) if reps]
    return (min(ends), max(ends)) if ends else None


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
