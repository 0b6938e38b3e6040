"""What the coach knows of a lifter and their gym, whatever the exercise in hand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from recommendations.coach.loading.ladder import ladder_for
from recommendations.coach.loading.scale import Scale
from recommendations.coach.past.sessions import (
    PastSession,
    is_timed,
    restated,
    sessions_of,
    unit_of,
    weights_of,
)
from recommendations.coach.values import Task
from recommendations.obstacles import LOW_BELOW
from training.common.units import DEFAULT_BODYWEIGHT_KG
from training.equipment.weights import GymWeights
from training.library.lift import Lift
from training.log.history.last_time import History
from training.log.remedies import FreshStart
from training.log.values import LOOKBACK, LastTime, LoggedEntry

MOST_SESSIONS = 24  # of an exercise, so that a long history costs no more time
RATES_EFFORT_FROM = 0.25  # the share of sets with an RPE


@dataclass(frozen=True)
class Coach:
    history: History  # up to the workout's start
    today: date
    recovery: Mapping[str, int]  # as at the workout's start
    gym: GymWeights = field(default_factory=GymWeights)
    bodyweight_kg: float = DEFAULT_BODYWEIGHT_KG
    units: Mapping[str, str] = field(default_factory=dict)  # that the lifter chose, by exercise
    spared: Mapping[str, date | None] = field(default_factory=dict)  # as `Profile.spared`
    trained_on: tuple[date, ...] = ()  # the dates of the latest workouts, oldest first
    is_easy: bool = False  # today is in an easy week
    fresh_starts: Mapping[str, FreshStart] = field(default_factory=dict)  # by exercise
    totals: Mapping[str, bool] = field(default_factory=dict)  # as `Preferences.totals`

    def __hash__(self) -> int:
        # It is a cache's key, together with a task; equality still compares every field.
        return hash(self.today)

    def about(self, task: Task) -> "Coach":
        """With only what bears on that task, so that a set of another exercise leaves it equal."""
        lift, history = task.slot.lift, self.history
        if any(time.entry.working_sets for time in task.times[-MOST_SESSIONS:]):
            # Nothing is estimated from other exercises, but they show which dumbbells there are.
            history = self._on_dumbbells if lift.is_on_dumbbells else {}
        percents = ((muscle, self.recovery.get(muscle, 100)) for muscle in lift.primaries)
        tired = {muscle: percent for muscle, percent in percents if percent < LOW_BELOW}
        trained_on = tuple(day for day in self.trained_on if day != self.today)
        return replace(self, history=history, recovery=tired, trained_on=trained_on)

    @cached_property
    def _on_dumbbells(self) -> History:
        lifts = {key: times[-1].entry.lift for key, times in self.history.items() if times}
        return {
            key: self.history[key] for key, lift in lifts.items() if lift and lift.is_on_dumbbells
        }

    @cached_property
    def _recent(self) -> list[list[LastTime]]:
        since = self.today - LOOKBACK
        latest = (times[-MOST_SESSIONS:] for times in self.history.values())
        return [found for times in latest if (found := [t for t in times if t.date > since])]

    @cached_property
    def latest_entries(self) -> list[LoggedEntry]:
        """One for each exercise of the last weeks."""
        return [times[-1].entry for times in self._recent]

    @cached_property
    def rack(self) -> dict[tuple[float, str], set[str]]:
        """Each dumbbell that was used here, as its weight and unit, with its exercises."""
        rack: dict[tuple[float, str], set[str]] = {}
        for times in self._recent:
            lift = times[-1].entry.lift
            if lift and lift.is_on_dumbbells:
                here = (t.entry for t in times if self.is_here(t) and not t.entry.weight_is_total)
                for weight in frozenset().union(*map(weights_of, here)):
                    rack.setdefault(weight, set()).add(lift.slug)
        return rack

    @cached_property
    def rates_effort(self) -> bool:
        """A first session and a last set do not count, since everyone is asked about those."""
        known = (times[-1].entry for times in self._recent if len(times) > 1)
        rated = [bool(done.rpe) for entry in known for done in entry.working_sets[:-1]]
        return sum(rated) > RATES_EFFORT_FROM * len(rated)

    def fresh_start(self, lift: Lift) -> FreshStart | None:
        """One that is in force, for a lift that stays."""
        start = self.fresh_starts.get(lift.slug)
        return start if start and start.since <= self.today and not start.variation else None

    def is_here(self, time: LastTime) -> bool:
        """A workout with no gym counts for every gym."""
        return None in (time.gym_id, self.gym.gym_id) or time.gym_id == self.gym.gym_id

    def recall(self, task: Task) -> tuple[Scale, list[PastSession]]:
        """How to read and load the exercise's weights, and its sessions, oldest first."""
        lift = task.slot.lift
        times = list(task.times[-MOST_SESSIONS:])
        here = [time for time in times if self.is_here(time)]
        if here and lift.is_on_machine:
            times = here  # the same number means another weight on another gym's machine
        usual = self.totals.get(lift.slug, bool(times and times[-1].entry.weight_is_total))
        is_total = usual if task.is_total is None else task.is_total
        times = [restated(time, lift, is_total) for time in times]
        first = LoggedEntry(lift.name, lift, task.done, weight_is_total=is_total)
        latest = times[-1].entry if times else first
        entry = replace(latest, lift=lift, bodyweight_kg=self.bodyweight_kg)
        unit = (
            self.units.get(lift.slug)
            or self._unit_here(lift, times)
            or unit_of(entry)
            or self.gym.unit
        )
        sessions = sessions_of(times, lift, unit)

        logged = {
            done.weight
            for session in sessions
            if self.is_here(session.time) and unit_of(session.time.entry) in (unit, None)
            for done in (*session.warm_ups, *session.sets)
        }
        ladder = ladder_for(lift, unit, self.gym, logged, self.dumbbells_in(unit))
        if entry.weight_is_total:
            ladder = ladder.for_a_pair(logged)
        scale = Scale(entry, unit, ladder, is_timed(lift, entry))
        return scale, list(map(scale.on_rungs, sessions))

    def _unit_here(self, lift: Lift, times: Sequence[LastTime]) -> str | None:
        """The unit that the gym was set to, unless this very machine has shown another."""
        is_tried = lift.is_on_machine and times and times[-1].gym_id == self.gym.gym_id
        return self.gym.unit if self.gym.is_unit_said and not is_tried else None

    def dumbbells_in(self, unit: str) -> list[float]:
        return sorted(weight for weight, of in self.rack if of == unit and weight > 0)
