"""Holds each exercise of a workout against the fatigue that it will meet. Pure."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from recommendations.obstacles import Obstacle, Why, overworked, too_tired
from recommendations.opportunity import Recommendation, assess
from recommendations.situation import Situation
from recommendations.workout.forecast import Dose, doses_of, recovery_after
from recovery.algorithm import HOUR, LIMITING_ABOVE
from recovery.causes import FromThisWorkout, costs_of, main_cause
from recovery.fatigue_model import WINDOW_HOURS
from training.library.lift import Lift
from training.log.values import LoggedEntry


@dataclass(frozen=True)
class FatigueCheck:
    """Nothing is worked out until it is asked for, since most of the kit's rows never are."""

    situation: Situation
    lifts: Sequence[Lift]
    entries: Sequence[LoggedEntry]  # each lift as it was done, or is expected to be
    begun: Collection[int] = ()  # the places of those that have a set already

    @cached_property
    def doses(self) -> Sequence[Dose]:
        return doses_of(self.situation, self.entries)

    @cached_property
    def items(self) -> list[Recommendation]:
        return self._items_after(0)

    @property
    def forecast(self) -> dict[str, int]:
        """Each muscle's recovery, were the whole workout done now."""
        return recovery_after(self.situation.recovery.fatigue_after(0), self.doses)

    @cached_property
    def clear_at(self) -> datetime | None:
        """When nothing would be too tired. None if nothing is now, or if rest cannot help."""

        def is_clear(hours: int) -> bool:
            return not any(map(too_tired, self._items_after(hours)))

        if not any(map(too_tired, self.items)):
            return None
        span = range(WINDOW_HOURS + 2)
        hours = bisect_left(span, True, key=is_clear)
        return self.situation.recovery.at + hours * HOUR if hours in span else None

    def warning(self, place: int) -> Obstacle | None:
        """The muscle that this exercise would overwork, with the main cause of its fatigue."""
        item = self.items[place]
        if not (muscle := overworked(item)):
            return None
        state = self.situation.recovery.muscles[muscle]
        costs = costs_of(state, self.situation.viewed_on)
        if 100 - state.recovery_pct <= LIMITING_ABOVE:
            for other in self._before(place):
                costs[FromThisWorkout(self.lifts[other].name)] = self.doses[other].get(muscle, 0)
        fatigue = 100 - item.recovery[muscle]
        return Obstacle(Why.TIRED, item.lift, muscle, fatigue, main_cause(costs))

    def _before(self, place: int) -> list[int]:
        """The exercises above it, and every one that has sets done."""
        return sorted({*range(place), *self.begun})

    def _items_after(self, hours: int) -> list[Recommendation]:
        fatigue = self.situation.recovery.fatigue_after(hours)
        at_start, items = recovery_after(fatigue, ()), []
        for place, lift in enumerate(self.lifts):
            now = recovery_after(fatigue, (self.doses[other] for other in self._before(place)))
            items.append(assess(lift, judged_recovery(self.lifts, at_start, now)))
        return items


def judged_recovery(
    lifts: Iterable[Lift], at_start: Mapping[str, int], now: Mapping[str, int]
) -> dict[str, int]:
    """Muscles that the workout means to train stay as they were at its start.

    Tiring those is the point, so only the supporting muscles can newly earn a warning.
    """
    trained = {muscle for lift in lifts for muscle in lift.primaries}
    return {muscle: at_start[muscle] if muscle in trained else now[muscle] for muscle in now}
