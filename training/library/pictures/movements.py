"""Reads poses/, which says how each exercise is done."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from training.library.lift import Lift

POSES_DIR = Path(__file__).parent / "poses"

Pose = Mapping[str, tuple[float, ...]]  # docs/development/pictures.md lists the keys


@dataclass(frozen=True)
class Prop:
    name: str
    measures: tuple[float, ...]


@dataclass(frozen=True, eq=False)
class Movement:
    slug: str
    view: str
    poses: tuple[Pose, ...]
    props: tuple[Prop, ...]
    still: float  # the progress that the thumbnail shows
    is_cycle: bool  # it ends where it starts, so the loop never plays it backwards

    @property
    def rests_far_arm(self) -> bool:
        """It has a place of its own, and stays there."""
        keys = self.poses[0].keys() & {"far_arms", "far_hands", "far_hold"}
        return any(len({pose[key] for pose in self.poses}) == 1 for key in keys)

    def pose_at(self, progress: float) -> Pose:
        """From 0, the first pose, to 1, the last."""
        position = progress * (len(self.poses) - 1)
        index = min(int(position), len(self.poses) - 2)
        before, after, share = self.poses[index], self.poses[index + 1], position - index
        return {
            key: tuple(a + (b - a) * share for a, b in zip(numbers, after[key], strict=True))
            for key, numbers in before.items()
        }


def movement_of(lift: Lift) -> Movement | None:
    return None if lift.is_own else movements().get(lift.slug)


@cache
def movements() -> dict[str, Movement]:
    """By the slug of each exercise. Those that look the same share one movement."""
    tables: dict[str, dict[str, Any]] = {}
    for path in sorted(POSES_DIR.glob("*.toml")):
        tables |= tomllib.loads(path.read_text(encoding="utf-8"))
    by_slug: dict[str, Movement] = {}
    for slug, table in tables.items():
        movement = _movement(slug, _with_inherited(table, tables))
        by_slug |= dict.fromkeys([slug, *table.get("also", ())], movement)
    return by_slug


def _with_inherited(table: dict[str, Any], tables: dict[str, dict[str, Any]]) -> dict[str, Any]:
    base = _with_inherited(tables[table["like"]], tables) if "like" in table else {}
    return base | table | {"fixed": base.get("fixed", {}) | table.get("fixed", {})}


def _movement(slug: str, table: dict[str, Any]) -> Movement:
    steps = ({}, *table.get("via", ()), table.get("end", {}))
    poses = tuple(_pose(table["fixed"] | table.get("start", {}) | changes) for changes in steps)
    props = tuple(
        Prop(name, tuple(map(float, measures)))
        for name, *measures in map(str.split, table.get("props", ()))
    )
    return Movement(
        slug, table["view"], poses, props, table.get("still", 1), table.get("cycle", False)
    )


def _pose(fields: dict[str, Any]) -> Pose:
    return {
        key: tuple(value) if isinstance(value, list) else (value,) for key, value in fields.items()
    }
