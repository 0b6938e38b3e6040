"""The movements that a week is built from, and the exercises that can fill each. Pure."""

import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from recommendations.situation import Situation
from training.library.lift import Lift


@dataclass(frozen=True)
class Movement:
    name: str
    muscle: str
    families: tuple[str, ...]
    lifts: tuple[str, ...]  # the staples, the best first
    otherwise: str  # the movement that stands in where the gym has none of this one


def _read() -> Mapping[str, Movement]:
    text = Path(__file__).with_name("movements.toml").read_text(encoding="utf-8")
    return {
        name: Movement(name, m["muscle"], tuple(m["families"]), tuple(m["lifts"]), m.get("or", ""))
        for name, m in tomllib.loads(text).items()
    }


MOVEMENTS = _read()


def can_be_loaded(lift: Lift) -> bool:
    """A pull-up or a dip takes a belt, or help."""
    return lift.needs_weight or (lift.compound and lift.family in ("pull-up", "dip"))


def equally_good(
    situation: Situation,
    movement: Movement,
    kept: Collection[Lift] = (),
    left_out: Collection[str] = (),
) -> list[Lift]:
    """Those that can be loaded come first, and then those that spare what is left out.

    After that come the `kept` ones, those that the lifter does most, and staples.
    """
    done = (situation.by_slug.get(slug) for slug in sorted(situation.usage))
    own = [lift for lift in (*done, *kept) if lift and _fills(lift, movement)]
    staples = [situation.by_slug[slug] for slug in movement.lifts if slug in situation.by_slug]
    possible = [lift for lift in dict.fromkeys([*staples, *own]) if not situation.rules_out(lift)]
    if not possible and movement.otherwise:
        return equally_good(situation, MOVEMENTS[movement.otherwise], kept, left_out)

    def merit(lift: Lift) -> tuple[bool, float, bool, int]:
        unwanted = sum(lift.set_shares.get(muscle, 0) for muscle in left_out)
        usage = situation.usage[lift.slug] if lift in own else 0
        return can_be_loaded(lift), -unwanted, lift in own and lift in kept, usage

    best = max(map(merit, possible), default=None)
    return [lift for lift in possible if merit(lift) == best]


def is_a_staple(lift: Lift) -> bool:
    """It is a common way to do one of the movements."""
    return any(
        lift.slug in movement.lifts or (lift.staple_rank and _fills(lift, movement))
        for movement in MOVEMENTS.values()
    )


def _fills(lift: Lift, movement: Movement) -> bool:
    is_for_reps = lift.loading != "timed"
    return lift.family in movement.families and movement.muscle in lift.primaries and is_for_reps
