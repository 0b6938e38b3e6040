"""Everything that advice depends on, for one athlete at one moment. Pure."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from recommendations.opportunity import Recommendation
from recommendations.ranking import recommend, usage_of
from recommendations.risk import MAJOR_ENGAGEMENT
from recovery.algorithm import Recovery
from recovery.personal import Profile
from training.library.lift import Lift
from training.library.muscles import MUSCLES
from training.log.values import LastTime, LoggedWorkout

FAVOURITE_WORKOUTS = 1000  # a favourite counts as done more often than anything else


@dataclass(frozen=True)
class Situation:
    lifts: tuple[Lift, ...]
    workouts: tuple[LoggedWorkout, ...]  # the last 14 weeks, oldest first
    profile: Profile
    recovery: Recovery
    inventory: Mapping[str, int]
    today: date
    favourites: frozenset[str] = frozenset()
    hidden: frozenset[str] = frozenset()
    weekly_sets: int = 10

    @cached_property
    def usage(self) -> Counter[str]:
        usage = usage_of(self.workouts, self.recovery.at)
        usage.update(dict.fromkeys(self.favourites, FAVOURITE_WORKOUTS))
        return usage

    @cached_property
    def last_times(self) -> dict[str, LastTime]:
        return {
            entry.lift.slug: LastTime(workout.date, entry)
            for workout in self.workouts
            for entry in reversed(workout.entries)
            if entry.lift
        }

    @cached_property
    def wanted(self) -> tuple[Lift, ...]:
        if not (self.hidden or self.profile.rested):
            return self.lifts
        return tuple(lift for lift in self.lifts if not self._objection(lift))

    @property
    def done_for_today(self) -> bool:
        """Cardio alone does not count."""
        todays = (workout for workout in self.workouts if workout.date == self.today)
        return any(entry.engaged for workout in todays for entry in workout.entries)

    def ranked(self, category: str = "", muscle: str = "") -> tuple[Recommendation, ...]:
        percents = self.recovery.percents
        return recommend(self.wanted, percents, self.inventory, self.usage, category, muscle)

    def knows(self, lift: Lift) -> bool:
        """The athlete does it, or it is common enough to need no introduction."""
        return bool(self.usage[lift.slug] or lift.staple_rank)

    def obstacle(self, lift: Lift) -> str:
        """Why the exercise is out, whatever the fatigue; empty if it is not."""
        if lift.retired:
            return f"{lift.name} is retired"
        if any(self.inventory.get(item, 0) < 1 for item in lift.equipment):
            return f"This gym lacks the equipment for {lift.name}"
        return self._objection(lift)

    def _objection(self, lift: Lift) -> str:
        if lift.slug in self.hidden:
            return f"You hid {lift.name}"
        for muscle, engagement in lift.engaged.items():
            if muscle in self.profile.rested and engagement >= MAJOR_ENGAGEMENT:
                return f"You are resting your {MUSCLES[muscle].lower()}"
        return ""
