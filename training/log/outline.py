"""A workout that is still to be done, wherever it comes from, and its rows. Pure."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from training.library.lift import OTHER, Lift
from training.log.set_lines import MAX_SETS, SetLines, working_count
from training.log.values import LoggedEntry, repeats_of

STARTERS = tomllib.loads(Path(__file__).with_name("starters.toml").read_text(encoding="utf-8"))
USUAL_SETS = 3
COMPOUND_REPS, ISOLATION_REPS, UNLOADED_REPS = (8, 12), (10, 15), (12, 20)
# Ranges share their ends. Where two hold all the sets, the one that is listed first is taken.
USUAL_RANGES = ((8, 12), (5, 8), (12, 15), (3, 5), (15, 20), (1, 3), (20, 30))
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
    key: str = field(default="", compare=False)  # unique in its outline, and kept by a swap

    def __post_init__(self) -> None:
        object.__setattr__(self, "key", self.key or self.lift.slug)

    @property
    def reps(self) -> tuple[int, int] | None:
        """Its rep range. A routine may give one end of it, or leave it to the coach."""
        ends = [reps for reps in (self.rep_min, self.rep_max) if reps]
        return (min(ends), max(ends)) if ends else None

    @classmethod
    def of_lines(cls, lift: Lift, lines: SetLines, superset: int | None = None) -> "Slot":
        first = next(line for line in lines if not line.is_warm_up)
        low, high = (None, None) if first.is_timed else (first.low, first.high)
        is_plain = len(lines) == 1 and first.is_plain
        return cls(lift, working_count(lines), low, high, superset, () if is_plain else lines)


class SessionOf(NamedTuple):
    """One day of a programme."""

    programme_id: int
    day: int  # its place in the cycle, from 0

    def __str__(self) -> str:
        return f"{self.programme_id}:{self.day}"


@dataclass(frozen=True)
class Outline:
    """A day of the log, a routine, a programme's day, the last workout again, or the open one."""

    name: str = ""
    slots: tuple[Slot, ...] = ()
    routine_id: int | None = None
    in_rotation: bool = False
    session: SessionOf | None = None

    def __post_init__(self) -> None:
        repeats = repeats_of(slot.key for slot in self.slots)
        slots = (
            replace(slot, key=f"{slot.key}_{repeat + 1}") if repeat else slot
            for slot, repeat in zip(self.slots, repeats, strict=True)
        )
        object.__setattr__(self, "slots", tuple(slots))

    @property
    def strength_slots(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.lift.is_strength]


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
    return Slot(lift, sets, *_range_of(reps), entry.superset)


def _range_of(reps: Sequence[int]) -> tuple[int, int]:
    best = max(reps)
    if len(reps) > 2 and best == min(reps) <= ALWAYS_FIXED_UP_TO:
        return best, best
    usual = (each for each in USUAL_RANGES if each[0] <= best <= each[1])
    return min(usual, key=lambda each: min(reps) < each[0], default=(USUAL_RANGES[-1][0], best))


def starter_outlines(programme: str, lifts: Mapping[str, Lift]) -> list[Outline]:
    outlines = []
    for name, day in STARTERS[programme].items():
        slots: dict[Lift, Slot] = {}  # two of its exercises may have been merged into one
        for slug, scheme in day.items():
            slots.setdefault(lifts[slug], Slot(lifts[slug], *scheme))
        outlines.append(Outline(name, tuple(slots.values())))
    return outlines
