"""Everything that advice depends on, for one athlete at one moment. Pure."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cached_property

from recommendations.coach import Coach
from recommendations.obstacles import Obstacle, Why
from recommendations.opportunity import Recommendation
from recommendations.ranking import recommend, usage_of
from recommendations.risk import MAJOR_ENGAGEMENT
from recovery.algorithm import HOUR, Recovery
from recovery.personal import Profile
from training.common.units import DEFAULT_BODYWEIGHT_KG
from training.equipment.weights import GymWeights
from training.library.joints import JOINTS
from training.library.lift import Lift
from training.log.history.last_time import History, history_of, last_time
from training.log.remedies import Remedies
from training.log.values import LastTime, LoggedWorkout
from training.log.week_answers import Answers, targets_from

FAVOURITE_WORKOUTS = 1000  # a favourite counts as done more often than anything else
LEAST_HOURS_TO_TOMORROW = 12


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
    earlier: History = field(default_factory=dict)  # of exercises that `workouts` lack
    bodyweight_kg: float = DEFAULT_BODYWEIGHT_KG
    gym: GymWeights = field(default_factory=GymWeights)
    units: Mapping[str, str] = field(default_factory=dict)  # that the lifter chose, by exercise
    older: tuple[LoggedWorkout, ...] = ()  # the latest before `workouts`, where those are few
    # Gives `times_of` the history of exercises that are in neither `workouts` nor `earlier`.
    read_earlier: Callable[[Collection[str]], History] = field(
        default=lambda keys: {}, compare=False
    )
    totals: Mapping[str, bool] = field(default_factory=dict)  # as `Preferences.totals`
    gym_names: Mapping[int, str] = field(default_factory=dict)
    has_sample: bool = False
    has_doubtful_sets: bool = False  # in the week that recovery goes by
    remedies: Remedies = field(default_factory=Remedies)

    @property
    def is_easy(self) -> bool:
        return self.remedies.is_easy(self.today)

    answers: Answers | None = None  # to the week builder's questions
    days_ahead: int = 0  # how far `today` is a forecast

    @property
    def viewed_on(self) -> date:
        """The day on which the lifter reads it, which "yesterday" is counted from."""
        return self.today - timedelta(self.days_ahead)

    @cached_property
    def targets(self) -> dict[str, tuple[int, int]]:
        """The fewest and the most sets a week, by muscle."""
        return targets_from(self.answers, self.weekly_sets)

    @property
    def without_easy_week(self) -> "Situation":
        return (
            replace(self, remedies=replace(self.remedies, easy_until=None))
            if self.is_easy
            else self
        )

    @cached_property
    def usage(self) -> Counter[str]:
        usage = usage_of(self.workouts, self.recovery.at)
        usage.update(dict.fromkeys(self.favourites, FAVOURITE_WORKOUTS))
        return usage

    @cached_property
    def history(self) -> History:
        return {**self.earlier, **history_of(self.workouts)}

    def times_of(self, lifts: Iterable[Lift]) -> History:
        """When each of these exercises was done, even if that was years ago."""
        keys = {lift.slug for lift in lifts}
        known = {key: self.history[key] for key in keys & self.history.keys()}
        return {**known, **self.read_earlier(keys - known.keys())}

    @cached_property
    def coach(self) -> Coach:
        return Coach(
            history=self.history,
            today=self.today,
            recovery=self.recovery.percents,
            gym=self.gym,
            bodyweight_kg=self.bodyweight_kg,
            units=self.units,
            totals=self.totals,
            spared=self.profile.spared,
            is_easy=self.is_easy,
            fresh_starts=self.remedies.fresh_starts,
            trained_on=tuple(workout.date for workout in self.training_days),
        )

    @cached_property
    def training_days(self) -> list[LoggedWorkout]:
        """The real workouts, however old the latest ones are, oldest first."""
        return [workout for workout in (*self.older, *self.workouts) if workout.is_real]

    @cached_property
    def spared_joints(self) -> list[str]:
        spared = self.profile.spared
        return [joint for joint, end in spared.items() if end is None or self.today < end]

    @cached_property
    def last_times(self) -> dict[str, LastTime]:
        found = {key: last_time(self.history, key) for key in self.history}
        return {key: last for key, last in found.items() if last and last.entry.lift}

    @cached_property
    def by_slug(self) -> dict[str, Lift]:
        return {lift.slug: lift for lift in self.lifts}

    @cached_property
    def by_primary(self) -> dict[str, list[Lift]]:
        """The exercises that train each muscle."""
        found = defaultdict(list)
        for lift in self.lifts:
            for muscle in lift.primaries:
                found[muscle].append(lift)
        return found

    @cached_property
    def wanted(self) -> tuple[Lift, ...]:
        if not (self.hidden or self.profile.rested or self.spared_joints):
            return self.lifts
        return tuple(lift for lift in self.lifts if not self.objection(lift))

    @cached_property
    def done_for_today(self) -> bool:
        return any(workout.date == self.today for workout in self.training_days)

    def after(self, hours: float, days: int = 0) -> "Situation":
        """After that much rest, which takes the calendar on by `days`."""
        today, ahead = self.today + timedelta(days), self.days_ahead + days
        return replace(self, recovery=self.recovery.after(hours), today=today, days_ahead=ahead)

    @cached_property
    def for_next_workout(self) -> "Situation":
        """Tomorrow's, once today's training is done."""
        if not self.done_for_today:
            return self
        since = (self.recovery.at - self.training_days[-1].started_at) / HOUR
        return self.after(max(24 - since, LEAST_HOURS_TO_TOMORROW), days=1)

    def ranked(self, category: str = "", muscle: str = "") -> tuple[Recommendation, ...]:
        percents = self.recovery.percents
        return recommend(self.wanted, percents, self.inventory, self.usage, category, muscle)

    def knows(self, lift: Lift) -> bool:
        """The athlete does it, or it is common enough to need no introduction."""
        return lift.slug in self.usage or bool(lift.staple_rank)

    def rules_out(self, lift: Lift) -> Obstacle | None:
        """Why the exercise cannot be done, whatever the fatigue."""
        if lift.retired:
            return Obstacle(Why.RETIRED, lift)
        if not lift.has_equipment(self.inventory):
            return Obstacle(Why.NO_EQUIPMENT, lift)
        if lift.lacks_implements(self.inventory):
            return Obstacle(Why.NEEDS_A_PAIR, lift)
        return self.objection(lift)

    def obstacle(self, lift: Lift) -> str:
        """`rules_out` as a sentence, which is empty if nothing does."""
        return str(self.rules_out(lift) or "")

    def objection(self, lift: Lift) -> Obstacle | None:
        """What the athlete has said against the exercise."""
        if lift.slug in self.hidden:
            return Obstacle(Why.HIDDEN, lift)
        for muscle, engagement in lift.engaged.items():
            if muscle in self.profile.rested and engagement >= MAJOR_ENGAGEMENT:
                return Obstacle(Why.RESTING, lift, muscle)
        for joint in self.spared_joints:
            if JOINTS[joint].is_loaded_by(lift):
                return Obstacle(Why.SPARING, lift, joint=joint)
        return None
