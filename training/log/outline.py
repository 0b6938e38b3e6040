"""A workout that is still to be done, wherever it comes from, and its rows. Pure."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from training.library.lift import OTHER, Lift
from training.log.set_lines import MAX_REPS, MAX_SETS, SetLine, SetLines, text_of, working_count
from training.log.values import LoggedEntry, repeats_of

STARTERS = tomllib.loads(Path(__file__).with_name("starters.toml").read_text(encoding="utf-8"))
USUAL_SETS = 3
COMPOUND_REPS, ISOLATION_REPS, UNLOADED_REPS = (8, 12), (10, 15), (12, 20)
# The ranges that are guessed. Each starts at two thirds of its top or more, so that a lifter who
# moves within one stays near their own reps. Of two that hold all the sets, the first is taken.
USUAL_RANGES = (
    (8, 12),
    (6, 8),
    (12, 15),
    (10, 15),
    (15, 20),
    (20, 30),
    (5, 6),
    (3, 4),
    (2, 2),
    (1, 1),
)
ALWAYS_FIXED_UP_TO = 6  # reps; equal sets of so few are a 5 x 5, and not part of a range


@dataclass(frozen=True)
class Slot:
    """One row of an outline. A lift may fill two, and cardio or an unmapped name may fill one."""

    lift: Lift
    sets: int = 0  # not counting warm-ups; 0 means as many as last time
    rep_min: int | None = None
    rep_max: int | None = None
    superset: int | None = None
    lines: SetLines = ()  # where sets and a rep range do not say it all
    warm_ups: bool | None = None  # whether it has rows for them; None means as last time
    stands_in_for: Lift | None = None
    is_searching: bool = False  # its written weights are a guess, which Easy and Hard correct
    key: str = field(default="", compare=False)  # unique in its outline, and kept by a swap

    def __post_init__(self) -> None:
        object.__setattr__(self, "key", self.key or self.lift.slug)

    @property
    def reps(self) -> tuple[int, int] | None:
        """Its rep range. None leaves that to the coach."""
        return range_of(self.rep_min, self.rep_max)

    @property
    def written(self) -> str:
        """As a lifter would write it, such as 3x8-12 or 3 sets."""
        sets_alone = f"{self.sets} set{'s' * (self.sets != 1)}"
        return prescription_of(self.sets, self.reps, self.lines) or sets_alone

    @classmethod
    def of_lines(cls, lift: Lift, lines: SetLines, superset: int | None = None) -> "Slot":
        first = next(line for line in lines if not line.is_warm_up)
        low, high = (None, None) if first.is_timed else (first.low, first.high)
        is_plain = len(lines) == 1 and first.is_plain
        return cls(lift, working_count(lines), low, high, superset, () if is_plain else lines)


class SessionOf(NamedTuple):
    """One day of a programme."""

    programme_id: int
    day: int  # its id

    def __str__(self) -> str:
        return f"{self.programme_id}:{self.day}"

    @classmethod
    def of_key(cls, key: str) -> "SessionOf | None":
        """From an `Outline.key`, or from what `str` gives."""
        match = re.fullmatch(r"(?:programme-)?(\d{1,15}):(\d{1,3})", key, re.ASCII)
        return cls(int(match[1]), int(match[2])) if match else None


@dataclass(frozen=True)
class Outline:
    """A day of the log, a routine, a programme's day, the last workout again, or the open one."""

    name: str = ""
    slots: tuple[Slot, ...] = ()
    routine_id: int | None = None
    in_rotation: bool = False
    session: SessionOf | None = None
    day: str = ""  # the name of the found day, or of the starter's, that it comes from
    rotation_after: datetime | None = None  # only workouts that started later move its rotation on

    def __post_init__(self) -> None:
        repeats = repeats_of(slot.key for slot in self.slots)
        slots = (
            replace(slot, key=slot_key(slot.key, repeat)) if repeat else slot
            for slot, repeat in zip(self.slots, repeats, strict=True)
        )
        object.__setattr__(self, "slots", tuple(slots))

    @property
    def key(self) -> str:
        """What an address and the API call its day. Routines may share a name."""
        if self.session:
            return f"programme-{self.session}"
        return self.day if self.routine_id is None else f"routine-{self.routine_id}"

    @property
    def strength_slots(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.lift.is_strength]


def slot_key(slug: str, repeat: int) -> str:
    """The key of a lift's slot, after `repeat` earlier slots of the same lift."""
    return f"{slug}_{repeat + 1}" if repeat else slug


def range_of(fewest: int | None, most: int | None) -> tuple[int, int] | None:
    """A routine may give one end of its range, or neither."""
    ends = [reps for reps in (fewest, most) if reps]
    return (min(ends), max(ends)) if ends else None


def prescription_of(sets: int, reps: tuple[int, int] | None, lines: SetLines) -> str:
    """As set lines, such as 3x8-12. It is empty if no reps are asked for."""
    if lines or not (sets and reps):
        return text_of(lines)
    return str(SetLine(sets, min(reps[0], MAX_REPS), min(reps[1], MAX_REPS)))


def usual_sets(lift: Lift) -> int:
    return 1 if lift.category == OTHER else USUAL_SETS


def usual_reps(lift: Lift) -> tuple[int, int]:
    """For a lifter who has never done the exercise."""
    if lift.loading == "bodyweight" and not lift.equipment:
        is_hard = lift.compound and (lift.category != "legs" or lift.one_sided)
        return COMPOUND_REPS if is_hard else UNLOADED_REPS
    return COMPOUND_REPS if lift.compound else ISOLATION_REPS


def slot_of(entry: LoggedEntry, lift: Lift) -> Slot:
    working = entry.main_sets
    sets, heaviest = min(len(working), MAX_SETS), max(map(entry.load_kg, working))
    # Few lifters mark their warm-ups, and the light sets of a ramp would stretch the range.
    reps = [done.reps for done in working if done.reps and entry.load_kg(done) == heaviest]
    if not reps:
        return Slot(lift, sets, superset=entry.superset)
    return Slot(lift, sets, *guessed_range(reps), entry.superset)


def guessed_range(reps: Sequence[int]) -> tuple[int, int]:
    """The rep range that some sets at one weight suggest."""
    best = max(reps)
    if best <= ALWAYS_FIXED_UP_TO and reps[1:] and 2 * list(reps).count(best) >= len(reps):
        return best, best
    usual = (each for each in USUAL_RANGES if each[0] <= best <= each[1])
    return min(usual, key=lambda each: max(0, each[0] - min(reps)), default=(best * 3 // 4, best))


def starter_outlines(programme: str, lifts: Mapping[str, Lift]) -> list[Outline]:
    outlines = []
    for name, day in STARTERS[programme].items():
        slots: dict[Lift, Slot] = {}  # two of its exercises may have been merged into one
        for slug, scheme in day.items():
            slots.setdefault(lifts[slug], Slot(lifts[slug], *scheme))
        outlines.append(Outline(name, tuple(slots.values()), day=name))
    return outlines
