"""The coach's answer for one exercise."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from recommendations.coach.loading.scale import Scale
from recommendations.coach.next_sets.chips import OFFERS, Chips
from recommendations.coach.past.sessions import FINEST, PastSession
from recommendations.coach.reasons import Reason
from recommendations.coach.values import Choice, RepRange, Target

SECONDS_OFFERED = (-10, -5, 0, 5, 10)  # around the expected length of a hold
AMRAP_SPREAD = 5  # the chips of a plus set are one rep apart for each five that it asks for
WEIGHTS = 6  # on offer: the target, a step up, a step down, and the likeliest others


@dataclass(frozen=True)
class Advice:
    sets: tuple[Target, ...]  # what is left to do, with any warm-ups first
    reason: Reason
    reps: RepRange | None  # None for a hold
    warm_ups: tuple[Target, ...]  # those that are on offer, whether or not `sets` has them
    done: tuple[Target, ...]  # today's working sets
    scale: Scale
    chips: Chips
    is_searching: bool = False  # for its weight, so each set is asked how it felt
    is_outgrown: bool = False  # a harder variation is due

    @property
    def unit(self) -> str:
        return self.scale.unit

    @property
    def last(self) -> PastSession | None:
        """Last time, on this kind of day."""
        return self.chips.last

    @property
    def working(self) -> list[Target]:
        return [target for target in self.sets if not target.is_warm_up]

    @property
    def top(self) -> Target | None:
        return max(self.working, key=lambda target: (target.weight, target.work), default=None)

    def choices(self, place: int = 0) -> list[Choice]:
        """For that row of `sets` if those before it are done as asked, or for one past them all."""
        if place not in self._choices:
            self._choices[place] = self._ranked_choices(place)
        return self._choices[place]

    @cached_property
    def _choices(self) -> dict[int, list[Choice]]:
        """Ranking them takes longer than the advice itself, which outlives the request."""
        return {}

    def _ranked_choices(self, place: int) -> list[Choice]:
        target = self.sets[place] if place < len(self.sets) else None
        done = [*self.done, *(each for each in self.sets[:place] if not each.is_warm_up)]
        ladder, weights = self.scale.ladder, self.chips.weights(done)
        if target and (target.is_warm_up or not self.last):
            weights = ladder.around(target.weight)
        first = target.weight if target else weights[0]
        offered = [first]
        for weight in (ladder.above(first), ladder.below(first), *map(ladder.at_most, weights)):
            # Conversions between units leave twins, such as 6.24 and 6.25.
            if len(offered) < WEIGHTS and all(abs(weight - each) >= FINEST for each in offered):
                offered.append(weight)
        return [self._choice(weight, target, done) for weight in offered]

    def _choice(self, weight: float, target: Target | None, done: Sequence[Target]) -> Choice:
        is_asked = target and (target.weight == weight or target.is_warm_up)
        work = target.work if target and is_asked else self.chips.expected_work(done, weight)
        if self.scale.is_timed:
            seconds = (work + more for more in SECONDS_OFFERED)
            return Choice(weight, tuple(each for each in seconds if each > 0), work)
        if target and target.is_amrap:
            step = max(1, work // AMRAP_SPREAD)
            return Choice(weight, tuple(range(work, work + OFFERS * step, step)), work)
        return Choice(weight, self.chips.work(done, weight, work), work)
