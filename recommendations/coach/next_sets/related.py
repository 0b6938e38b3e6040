"""What a lifter could probably lift on a new exercise, going by the others that they do."""

import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from training.common import epley
from training.library.lift import HAND_WEIGHTS, Lift
from training.log.values import LoggedEntry

PROPORTIONS = tomllib.loads(
    Path(__file__).with_name("proportions.toml").read_text(encoding="utf-8")
)
ONE_OF_TWO = 0.44  # of the weight on a bar, for one hand or one side


class Estimate(NamedTuple):
    kilograms: float  # as they are entered
    going_by: Lift


def estimate(lift: Lift, reps: int, entries: Iterable[LoggedEntry]) -> Estimate | None:
    """The middle guess of the nearest kin: the movement, the muscle, the category, or else any."""
    guesses = [guess for entry in entries if (guess := _guess(lift, reps, entry))]

    def distance(guess: Estimate) -> tuple[bool, bool, bool]:
        other = guess.going_by
        return (
            other.family != lift.family,
            other.main_muscle != lift.main_muscle,
            other.category != lift.category,
        )

    nearest = min(map(distance, guesses), default=None)
    kin = sorted((each for each in guesses if distance(each) == nearest), key=lambda e: e.kilograms)
    return kin[(len(kin) - 1) // 2] if kin else None


def _guess(lift: Lift, reps: int, entry: LoggedEntry) -> Estimate | None:
    other = entry.lift
    if not (other and _proportion(other) and _proportion(lift)):
        return None
    best = max((entry.estimated_1rm(done) for done in entry.working_sets if done.reps), default=0)
    most = best / other.implements * _proportion(lift) / _proportion(other)
    return Estimate(most / epley.one_rep_max(1, reps), other) if most else None


def _proportion(lift: Lift) -> float:
    """Of the bench press. It is 0 where that is not known."""
    if not lift.needs_weight:
        return 0
    is_in_hand = lift.implements > 1 or not lift.equipment.isdisjoint(HAND_WEIGHTS)
    is_one_of_two = is_in_hand or (lift.one_sided and not lift.is_on_barbell)
    usual = PROPORTIONS["families"].get(lift.family, 0) * (ONE_OF_TWO if is_one_of_two else 1)
    return float(PROPORTIONS["exercises"].get(lift.slug, usual))
