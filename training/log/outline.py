"""A workout still to be done: from a routine, a starter or an earlier workout. Pure."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from training.library.lift import Lift
from training.log.values import LoggedEntry

STARTERS = tomllib.loads(Path(__file__).with_name("starters.toml").read_text(encoding="utf-8"))
MAX_SETS = 50


@dataclass(frozen=True)
class Slot:
    lift: Lift
    sets: int  # not counting warm-ups
    rep_min: int | None = None
    rep_max: int | None = None
    superset: int | None = None


@dataclass(frozen=True)
class Outline:
    name: str
    slots: tuple[Slot, ...]
    routine_id: int | None = None
    in_rotation: bool = False
    last_done: datetime | None = None


def slot_of(entry: LoggedEntry, lift: Lift) -> Slot:
    working = entry.main_sets
    heaviest = max(entry.load_kg(done) for done in working)
    # Few lifters mark their warm-ups, and the light sets of a ramp would stretch the range.
    reps = [s.reps for s in working if s.reps and entry.load_kg(s) >= 0.85 * heaviest]
    if not reps:
        return Slot(lift, min(len(working), MAX_SETS), superset=entry.superset)
    low = min(reps)
    return Slot(lift, min(len(working), MAX_SETS), low, max(*reps, low + 2), entry.superset)


def starter_outlines(programme: str, lifts: Mapping[str, Lift]) -> list[Outline]:
    return [
        Outline(name, tuple(Slot(lifts[slug], *scheme) for slug, scheme in day.items()))
        for name, day in STARTERS[programme].items()
    ]
