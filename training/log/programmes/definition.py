"""A programme as values: a cycle of days, the lifts that they share, and the rules. Pure.

docs/programmes.md describes each field as a file has it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from training.log.set_lines import SetLines


class Test(Enum):
    ALL_SETS = "all sets"
    PLUS_SETS = "plus sets"
    TOP_OF_RANGE = "top of range"
    NONE = "none"


@dataclass(frozen=True)
class Rule:
    test: Test = Test.ALL_SETS
    is_per_cycle: bool = False
    # From this many reps in the heaviest plus set, a success adds this many increments.
    steps: Mapping[int, int] = field(default_factory=lambda: {0: 1})
    climbs: bool = False  # a success moves to the next stage, for as long as there is one
    failures: int = 0  # in a row, that bring a deload; 0 for never
    deload_percent: float = 0
    deload_steps: int = 0
    restart_kg: float | None = None  # on top of the last weight of the first stage


@dataclass(frozen=True)
class Stage:
    exercise: str  # a slug
    lines: SetLines  # empty where the days give the sets


@dataclass(frozen=True)
class Track:
    """A lift with a reference weight of its own. One exercise can have several, as in T1 and T2."""

    stages: tuple[Stage, ...]
    rule: Rule
    add_kg: float = 0
    add_percent: float = 0
    start_percent: float = 70  # of the estimated 1RM, or of the track that it starts from
    starts_from: str = ""
    label: str = ""

    @property
    def exercise(self) -> str:
        return self.stages[0].exercise


@dataclass(frozen=True)
class Item:
    track: str
    lines: SetLines = ()  # empty for those of the track's stage
    is_judged: bool = True
    is_with_next: bool = False  # a superset


@dataclass(frozen=True)
class ProgrammeDay:
    name: str
    items: tuple[Item, ...]
    week: int | None = None
    id: int = 0  # stays the same when days are moved, copied or removed


@dataclass(frozen=True)
class Definition:
    name: str
    tracks: Mapping[str, Track]
    days: tuple[ProgrammeDay, ...]
    days_a_week: int = 3
    author: str = ""
    about: str = ""

    @property
    def exercises(self) -> set[str]:
        return {stage.exercise for track in self.tracks.values() for stage in track.stages}

    def position_of(self, day_id: int | None) -> int | None:
        """A day's place in the cycle, from 0. None if there is no such day."""
        return next((place for place, day in enumerate(self.days) if day.id == day_id), None)

    def week_and_day(self, position: int, turn: int) -> tuple[int, int]:
        """Counted from 1. Where the days name no weeks, `turn` sessions have filled them."""
        if week := self.days[position].week:
            return week, sum(day.week == week for day in self.days[: position + 1])
        weeks, days = divmod(turn, self.days_a_week)
        return weeks + 1, days + 1
