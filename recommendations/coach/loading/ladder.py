"""The weights that one exercise can be loaded with in one gym."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise

from recommendations.coach.past.sessions import FINEST
from training.common.units import from_kg, to_kg
from training.equipment.weights import USUAL_BARS, USUAL_PLATES, GymWeights
from training.library.lift import Lift

USUAL_STEPS = {"kg": 2.5, "lb": 5.0}
KETTLEBELL_STEPS = {"kg": 4.0, "lb": 5.0}
SMALL_DUMBBELLS = {"kg": (10, 1.0), "lb": (25, 2.5)}  # below this weight, this step
STEPS = {"kg": (10, 5, 2.5, 2, 1.25, 1, 0.5), "lb": (20, 15, 10, 5, 2.5, 2, 1)}  # coarsest first
SMALL_PLATES = {"kg": ((0.625,), (2, 1, 0.5)), "lb": ((1.25,),)}
HEAVIEST_KG = {"dumbbell": 125, "bar": 600, "other": 1200}  # where a ladder ends
FEWEST_TO_LEARN_FROM = 3  # different weights
FINEST_ON_A_MACHINE = 0.02  # of its heaviest weight; smaller gaps come from mixing two machines
SLACK = 0.02  # of a step; a weight this close to a rung is that rung, as after a conversion


@dataclass(frozen=True, eq=False)
class Ladder:
    rungs: tuple[float, ...]  # ascending; assistance is negative
    step: float  # the usual gap between two
    bar: float | None = None
    plates: tuple[float, ...] = ()

    def above(self, weight: float) -> float:
        """The next weight up, or the same one if there is none."""
        place = bisect_right(self.rungs, weight + SLACK * self.step)
        return self.rungs[place] if place < len(self.rungs) else weight

    def below(self, weight: float) -> float:
        place = bisect_left(self.rungs, weight - SLACK * self.step)
        return self.rungs[place - 1] if place else weight

    def at_most(self, weight: float) -> float:
        """The heaviest that can be loaded up to that weight, or else the lightest there is."""
        return self.rungs[max(0, bisect_right(self.rungs, weight + SLACK * self.step) - 1)]

    def nearest(self, weight: float) -> float:
        under = self.at_most(weight)
        return min(under, self.above(under), key=lambda rung: abs(rung - weight))

    def around(self, weight: float) -> list[float]:
        """The weights next to it. It is more often too light than too heavy."""
        ups = list(accumulate(range(4), lambda each, _: self.above(each), initial=weight))
        return [ups[1], self.below(weight), ups[2], ups[4], self.below(self.below(weight))]

    def for_a_pair(self, logged: Iterable[float]) -> "Ladder":
        """For a lifter who enters both dumbbells together."""
        pairs = {2 * rung for rung in self.rungs}
        return Ladder(
            tuple(sorted({*pairs, *(w for w in logged if w < max(pairs))})), 2 * self.step
        )


def ladder_for(
    lift: Lift, unit: str, gym: GymWeights, logged: Collection[float], rack: Collection[float]
) -> Ladder:
    """`logged` are this exercise's weights in this gym, and `rack` those of all its dumbbells."""
    # Conversions between units leave figures that are on no rack or stack, such as 129.64.
    logged = {weight for weight in logged if not weight % FINEST or round(weight, 1) == weight}
    bar = next((item for item in USUAL_BARS[unit] if item in lift.equipment), None)
    if bar and (lift.is_on_barbell or bar != "barbell") and lift.loading == "weight":
        return _barbell(bar, unit, gym, logged)
    if lift.is_on_dumbbells:
        return dumbbell_ladder(unit, gym, {*logged, *rack})
    usual = (KETTLEBELL_STEPS if "kettlebell" in lift.equipment else USUAL_STEPS)[unit]
    said = gym.machine_steps.get(lift.slug) if gym.unit == unit else None
    finest = FINEST_ON_A_MACHINE * max(map(abs, logged), default=0)
    step = said or _learned_step(logged, unit, finest) or _odd_step(logged, usual) or usual
    most = from_kg(HEAVIEST_KG["other" if lift.is_on_machine else "dumbbell"], unit)
    is_assisted = lift.loading == "assisted" or any(weight < 0 for weight in logged)
    ends = (-most / 4 if is_assisted else step if lift.needs_weight else 0, most)
    known = {*logged} if lift.needs_weight else {0, *logged}
    return _stepped(frozenset(known), step, ends, lift.is_on_machine)


def dumbbell_ladder(unit: str, gym: GymWeights, known: Collection[float]) -> Ladder:
    said = gym.dumbbell_step if gym.unit == unit else None
    small = (0, 0) if said else SMALL_DUMBBELLS[unit]
    large = [weight for weight in known if weight > small[0]]
    # In kilograms, racks go up in twos or in two and a halves.
    is_in_twos = unit == "kg" and sum(w % 2 == 0 for w in large) >= sum(w % 2.5 == 0 for w in large)
    step = said or (2 if is_in_twos else USUAL_STEPS[unit])
    heaviest = max((from_kg(HEAVIEST_KG["dumbbell"], unit), *known))
    listed = set() if said else {weight for weight in known if not weight % FINEST}
    if gym.heaviest_dumbbell:
        heaviest = round(from_kg(to_kg(gym.heaviest_dumbbell, gym.unit), unit), 2)
        listed.add(heaviest)
    if not said:
        listed |= {small[1] * count for count in range(1, int(small[0] / small[1]) + 1)}
    on_the_rack = frozenset(weight for weight in listed if 0 < weight <= heaviest)
    return _stepped(on_the_rack, step, (small[0] or step, heaviest), False)


@lru_cache(maxsize=256)
def _stepped(
    known: frozenset[float], step: float, ends: tuple[float, float], is_stack: bool
) -> Ladder:
    """The known weights, and whole steps around them. A stack's steps count from a known one."""
    lightest, heaviest = ends
    starts = sorted(known) if is_stack and known else [0]
    steps: list[float] = []
    for start, low, high in zip(
        starts, [lightest, *starts[1:]], [*starts[1:], heaviest], strict=True
    ):
        counts = range(-int((start - low) / step), int((high - start) / step) + 1)
        steps += [round(start + count * step, 3) for count in counts]
    ordered = sorted(known)

    def is_apart(weight: float) -> bool:
        place = bisect_left(ordered, weight)
        return all(
            abs(weight - each) >= step / 2 for each in ordered[max(0, place - 1) : place + 1]
        )

    return Ladder(tuple(sorted({*known, *filter(is_apart, steps)})), step)


def _barbell(kind: str, unit: str, gym: GymWeights, logged: Collection[float]) -> Ladder:
    is_said = gym.unit == unit
    bar = (is_said and gym.bars.get(kind)) or USUAL_BARS[unit][kind]
    plates = tuple(gym.plates) if is_said and gym.plates else USUAL_PLATES[unit]
    # One odd weight may be a slip. Several that the same small plates explain show that they exist.
    odd = [weight - bar for weight in logged if weight > bar and (weight - bar) % (2 * min(plates))]
    for small in SMALL_PLATES[unit] if plates is USUAL_PLATES[unit] else ():
        if sum(not load % (2 * min(small)) for load in odd) > 1:
            plates = tuple(sorted((*plates, *small), reverse=True))
            break
    lighter_bars = frozenset(w for w in logged if 0 < w < bar and not w % FINEST)
    return _loaded_bar(bar, plates, lighter_bars, from_kg(HEAVIEST_KG["bar"], unit))


@lru_cache(maxsize=64)
def _loaded_bar(
    bar: float, plates: tuple[float, ...], lighter_bars: frozenset[float], heaviest: float
) -> Ladder:
    """Every weight that the logger's plate help can build, and any lighter bar that was used."""
    sides = {side for first in range(len(plates)) for side in _sides(plates[first:], heaviest / 2)}
    step = 2 * min(plates)
    rungs = {round(bar + 2 * side, 3) for side in sides}
    if lighter_bars:
        lighter = _stepped(lighter_bars, step, (min(lighter_bars), bar), True).rungs
        rungs.update(weight for weight in lighter if weight < bar)
    return Ladder(tuple(sorted(rungs)), step, bar, plates)


def _sides(plates: Sequence[float], under: float) -> list[float]:
    """What one end can hold, when the heaviest plate that fits always goes on first."""
    if not plates:
        return [0]
    plate, rest = plates[0], _sides(plates[1:], plates[0])
    sides = (count * plate + more for count in range(int(under / plate) + 1) for more in rest)
    return [side for side in sides if side < under]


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
