"""The weights that one exercise can be loaded with in one gym."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import floor, inf

from recommendations.coach.past.sessions import FINEST
from training.common.units import from_kg, to_kg
from training.equipment.weights import USUAL_BARS, USUAL_PLATES, GymWeights
from training.library.lift import Lift

USUAL_STEPS = {"kg": 2.5, "lb": 5.0}
KETTLEBELL_STEPS = {"kg": 4.0, "lb": 5.0}
SMALL_DUMBBELLS = {"kg": (10, 1.0), "lb": (25, 2.5)}  # below this weight, this step
STEPS = {"kg": (10, 5, 2.5, 2, 1.25, 1, 0.5), "lb": (20, 15, 10, 5, 2.5, 2, 1)}  # coarsest first
FEWEST_TO_LEARN_FROM = 3  # different weights
FINEST_ON_A_MACHINE = 0.02  # of its heaviest weight; smaller gaps come from mixing two machines


@dataclass(frozen=True)
class Ladder:
    """Every weight that was logged here, and whole steps between and beyond those."""

    step: float
    known: tuple[float, ...] = ()  # ascending
    lightest: float = 0
    heaviest: float = inf
    small: tuple[float, float] = (0, 0)  # below that weight, that step
    bar: float | None = None
    plates: tuple[float, ...] = ()
    is_stack: bool = False  # its steps count from a known weight, and not from the bar or 0

    def above(self, weight: float) -> float:
        """The next weight up, or the same one if there is none."""
        step = self._step_at(weight)
        known = self.known[bisect_right(self.known, weight) :]
        is_next = known and known[0] <= weight + 1.5 * step
        following = known[0] if is_next else self.at_most(weight + step)
        return min(following, 0) if weight < 0 else max(following, weight)

    def below(self, weight: float) -> float:
        step = self._step_at(weight - FINEST)
        known = self.known[: bisect_left(self.known, weight)]
        is_next = known and known[-1] >= weight - 1.5 * step
        return known[-1] if is_next else min(weight, self.at_most(weight - step / 2))

    def at_most(self, weight: float) -> float:
        """The heaviest that can be loaded up to that weight, or else the lightest there is."""
        weight = min(weight, self.heaviest)
        known = self.known[: bisect_right(self.known, weight)][-1:]
        if known and known[0] == weight:
            return weight
        nearest = known or self.known[:1]
        step, start = (
            self._step_at(weight),
            nearest[0] if self.is_stack and nearest else self.bar or 0,
        )
        on_grid = start + floor((weight - start) / step + 0.02) * step
        return round(max(min(on_grid, self.heaviest), *known, self._floor), 3)

    def around(self, weight: float) -> list[float]:
        """The weights next to it. It is more often too light than too heavy."""
        ups = list(accumulate(range(4), lambda each, _: self.above(each), initial=weight))
        return [ups[1], self.below(weight), ups[2], ups[4], self.below(self.below(weight))]

    def has_room_for(self, weight: float) -> bool:
        return self._floor <= weight <= self.heaviest

    def for_a_pair(self, logged: Iterable[float]) -> "Ladder":
        """For a lifter who enters both dumbbells together."""
        small = (2 * self.small[0], 2 * self.small[1])
        return Ladder(2 * self.step, tuple(sorted(logged)), self.lightest, 2 * self.heaviest, small)

    @property
    def _floor(self) -> float:
        return min((*self.known[:1], self.lightest)) if self.lightest > 0 else self.lightest

    def _step_at(self, weight: float) -> float:
        return self.small[1] if 0 <= weight < self.small[0] else self.step


def ladder_for(
    lift: Lift, unit: str, gym: GymWeights, logged: Collection[float], rack: Collection[float]
) -> Ladder:
    """`logged` are this exercise's weights in this gym, and `rack` those of all its dumbbells."""
    bar = next((item for item in USUAL_BARS[unit] if item in lift.equipment), None)
    if bar and (lift.is_on_barbell or bar != "barbell") and lift.loading == "weight":
        return _barbell(bar, unit, gym, logged)
    if is_on_dumbbells(lift):
        return dumbbell_ladder(unit, gym, {*logged, *rack})
    usual = (KETTLEBELL_STEPS if "kettlebell" in lift.equipment else USUAL_STEPS)[unit]
    said = gym.machine_steps.get(lift.slug) if gym.unit == unit else None
    finest = FINEST_ON_A_MACHINE * max(map(abs, logged), default=0)
    step = said or _learned_step(logged, unit, finest) or _odd_step(logged, usual) or usual
    is_assisted = lift.loading == "assisted" or any(weight < 0 for weight in logged)
    lightest = -inf if is_assisted else step if lift.needs_weight else 0
    return Ladder(step, tuple(sorted(logged)), lightest, is_stack=lift.is_on_machine)


def is_on_dumbbells(lift: Lift) -> bool:
    return "dumbbells" in lift.equipment and lift.loading == "weight"


def _barbell(kind: str, unit: str, gym: GymWeights, logged: Collection[float]) -> Ladder:
    is_said = gym.unit == unit
    bar = (is_said and gym.bars.get(kind)) or USUAL_BARS[unit][kind]
    if is_said and gym.plates:
        step = 2 * min(gym.plates)
        on_a_lighter_bar = (weight for weight in logged if weight < bar)
        return Ladder(step, tuple(sorted(on_a_lighter_bar)), bar, bar=bar, plates=tuple(gym.plates))
    step, plates = USUAL_STEPS[unit], USUAL_PLATES[unit]
    if is_said and kind in gym.bars:  # what was logged on another bar may not fit this one
        logged = [weight for weight in logged if (weight - bar) % (step / 2) == 0]
    if (finer := _learned_step(logged, unit)) == step / 2:
        step, plates = finer, (*plates, finer / 2)
    return Ladder(step, tuple(sorted(logged)), bar, bar=bar, plates=plates)


def dumbbell_ladder(unit: str, gym: GymWeights, known: Collection[float]) -> Ladder:
    said = gym.dumbbell_step if gym.unit == unit else None
    small = (0, 0) if said else SMALL_DUMBBELLS[unit]
    large = [weight for weight in known if weight > small[0]]
    # In kilograms, racks go up in twos or in two and a halves.
    is_in_twos = unit == "kg" and sum(w % 2 == 0 for w in large) >= sum(w % 2.5 == 0 for w in large)
    step = said or (2 if is_in_twos else USUAL_STEPS[unit])
    heaviest = inf
    if gym.heaviest_dumbbell:
        heaviest = round(from_kg(to_kg(gym.heaviest_dumbbell, gym.unit), unit), 2)
        known = {*known, heaviest}
    listed = tuple(sorted(weight for weight in known if 0 < weight <= heaviest))
    return Ladder(step, listed, small[1] or step, heaviest, small)


def _learned_step(logged: Iterable[float], unit: str, finest: float = 0) -> float | None:
    """The commonest gap between the weights that were used, if it is one that gyms have."""
    gaps = Counter(round(b - a, 2) for a, b in pairwise(sorted(logged)))
    if gaps.total() + 1 < FEWEST_TO_LEARN_FROM:
        return None
    usual = (gap for gap in gaps if gaps[gap] > 1 and gap in STEPS[unit] and gap >= finest)
    step = min(usual, default=None)
    return step and min(step, 2 * USUAL_STEPS[unit])


def _odd_step(logged: Collection[float], usual: float) -> float | None:
    """A stack of 15 lb plates that is labelled in kilograms goes 39, 45, 52, 59."""
    gaps = [b - a for a, b in pairwise(sorted(logged)) if usual <= b - a <= 4 * usual]
    is_odd = 2 * sum(bool(weight % usual) for weight in logged) > len(logged)
    return round(min(gaps), 2) if gaps and is_odd else None
