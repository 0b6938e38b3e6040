"""What a lifter has chosen to do about stalls: an easy week, or a fresh start for a lift. Pure."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from training.log.outline import Slot
from training.log.set_lines import gathered, one_by_one

EASY_WEEK = timedelta(days=7)
BACK_OFF_SHARE = 0.9  # of the load


@dataclass(frozen=True)
class FreshStart:
    """With neither other reps nor another exercise, the lift backs off."""

    since: date  # earlier sessions are not built on, and count for no stall
    reps: tuple[int, int] | None = None
    variation: str = ""  # the slug of the exercise that takes its place


@dataclass(frozen=True)
class Remedies:
    easy_from: date | None = None
    easy_until: date | None = None  # the first ordinary day
    fresh_starts: Mapping[str, FreshStart] = field(default_factory=dict)  # by exercise

    def is_easy(self, day: date) -> bool:
        return bool(self.easy_from and self.easy_until and self.easy_from <= day < self.easy_until)

    @property
    def last_easy_day(self) -> date | None:
        return self.easy_until and self.easy_until - timedelta(days=1)


def half_of(sets: int) -> int:
    return (sets + 1) // 2


def halved(slot: Slot) -> Slot:
    """For an easy week. Of written sets the first half stays, and none is taken to the limit."""
    if not slot.lift.is_strength:
        return slot
    sets = [replace(line, is_amrap=False) for line in one_by_one(slot.lines)]
    warm_ups = [line for line in sets if line.is_warm_up]
    working = [line for line in sets if not line.is_warm_up]
    lines = gathered([*warm_ups, *working[: half_of(len(working))]])
    return replace(slot, sets=half_of(slot.sets), lines=lines)
