"""The coming sessions in order, and each muscle's sets against its target. Pure."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property
from itertools import cycle, islice
from statistics import median_high

from recommendations.plan.build import Plan, Planner, PlanRequest
from recommendations.plan.fit_to_today import adapt
from recommendations.plan.readiness import least_ready
from recommendations.programme.session import next_session
from recommendations.situation import Situation
from recommendations.week.forecast import WEEK_DAYS, forecast
from recommendations.workout.coached import CoachedWorkout
from recovery.algorithm import HOUR, MuscleRecovery
from training.library.muscles import MUSCLES
from training.log.history.weekly_sets import planned_sets, sets_by_muscle
from training.log.outline import Outline
from training.log.programmes.replay import State, after_success
from training.log.remedies import halved
from training.log.split import Day, next_in_rotation, worth_saving
from training.log.week_answers import BIG_MUSCLES, SECOND_MUSCLES

HABIT_GOES_BY = 4  # the latest weeks of training
FEWEST_SESSIONS = 2


@dataclass(frozen=True)
class MuscleSets:
    muscle: str
    done: float  # in the last seven days
    planned: float  # in the coming sessions
    target: tuple[int, int]
    is_easy: bool = False  # the week is short on purpose

    @property
    def name(self) -> str:
        return MUSCLES[self.muscle]

    @property
    def is_behind(self) -> bool:
        return self.planned < self.target[0] and not self.is_easy

    @property
    def leeway(self) -> int:
        return self.target[1] - self.target[0]


@dataclass(frozen=True)
class ComingSession:
    workout: CoachedWorkout
    minutes: int

    @property
    def recovery(self) -> dict[str, int]:
        """The forecast at its start."""
        return dict(self.workout.situation.recovery.percents)

    @property
    def tired_muscle(self) -> MuscleRecovery | None:
        """The least recovered of those that it trains, unless that is ready."""
        slots, recovery = self.workout.outline.strength_slots, self.workout.situation.recovery
        least = least_ready(slots, recovery) if slots else None
        return least if least and least.status != "green" else None


@dataclass(frozen=True)
class WeekAhead:
    situation: Situation
    routines: Sequence[Outline]
    programme: tuple[int, State] | None = None  # the id and the state of the running one

    @cached_property
    def planner(self) -> Planner:
        """That of Today. Where Today says to rest, it is for the end of that rest."""
        planner = self._planner_at(self.situation.for_next_workout)
        if until := planner.plan(PlanRequest()).rest_until:
            wait = until - planner.situation.recovery.at
            return self._planner_at(planner.situation.after(wait / HOUR, wait.days))
        return planner

    @cached_property
    def first(self) -> Plan:
        return self.planner.plan(PlanRequest())

    @cached_property
    def own_days(self) -> list[Day]:
        """The days that the lifter goes round: their rotation, or else those of their log."""
        days = self.planner.days
        rotation = [day for day in days if day.outline.in_rotation and day.outline.strength_slots]
        if self.programme:
            return []
        return rotation if rotation[1:] else [*rotation, *worth_saving(days)]

    @cached_property
    def sessions(self) -> list[ComingSession]:
        later = self._of_programme() if self.first.session else self._of_days()
        outlines = [each for each in (self.first.outline, *later) if each.slots]
        workouts = forecast(self.planner.situation, outlines)
        if self.planner.situation.is_easy:
            # Only the forecast knows which sessions fall within it. Today's is halved already.
            for place in range(bool(self.first.picks), len(outlines)):
                if workouts[place].situation.is_easy:
                    slots = tuple(map(halved, outlines[place].slots))
                    outlines[place] = replace(outlines[place], slots=slots)
            workouts = forecast(self.planner.situation, outlines)
        return [ComingSession(each, round(each.sets * self.planner.pace)) for each in workouts]

    @cached_property
    def muscles(self) -> list[MuscleSets]:
        """Those that are furthest behind come first, and those without a floor last."""
        situation = self.situation
        since = situation.recovery.at - timedelta(WEEK_DAYS)
        done = sets_by_muscle(each for each in situation.workouts if each.start_utc > since)
        planned = planned_sets(s for each in self.sessions for s in each.workout.outline.slots)
        muscles = (
            MuscleSets(m, done[m], planned[m], situation.targets[m], situation.is_easy)
            for m in MUSCLES
        )

        def order(each: MuscleSets) -> tuple[bool, bool, float]:
            share = each.planned / (each.target[0] or 1)
            return not each.target[0], not (share < 1 and self.matters(each.muscle)), share

        return sorted(muscles, key=order)

    def matters(self, muscle: str) -> bool:
        """For a lifter who has set no goal, only the muscles that any week should train do."""
        return bool(self.situation.answers) or muscle in (*BIG_MUSCLES, *SECOND_MUSCLES)

    @cached_property
    def as_written(self) -> list[Outline]:
        """The coming sessions, without what today's fatigue and time have done to the first."""
        first, *later = [each.workout.outline for each in self.sessions] or [Outline()]
        days = [day.outline for day in self.own_days]
        days += [self.planner.session.outline] if self.planner.session else []
        written = (self.in_this_gym(day) for day in days if day.key == first.key)
        return [next(written, first), *later]

    def a_week_of(self, days: Sequence[Day]) -> list[Day]:
        """Each of them, and then round again for a lifter who trains more often than that."""
        answers = self.situation.answers
        count = answers.days if answers else sessions_a_week(self.situation)
        return list(islice(cycle(days), min(WEEK_DAYS, max(len(days), count))))

    def in_this_gym(self, outline: Outline) -> Outline:
        """With stand-ins for what cannot be done here. Fatigue is left for the forecast to show."""
        picks = adapt(self.planner.situation, outline.slots, keeps_tired=True).picks
        return replace(outline, slots=tuple(pick.slot for pick in picks))

    def _planner_at(self, situation: Situation) -> Planner:
        session = None
        if self.programme:
            session = next_session(situation, self.programme[1], self.programme[0])
        return Planner(situation, self.routines, session)

    def _of_programme(self) -> Iterator[Outline]:
        assert self.programme
        (pk, state), situation = self.programme, self.planner.situation
        for _ in range(state.definition.days_a_week - 1):
            state = after_success(state, situation.is_easy)
            yield self.in_this_gym(next_session(situation.without_easy_week, state, pk).outline)

    def _of_days(self) -> list[Outline]:
        """Those after the first. Without days of the lifter's own, Today's other days serve."""
        first = Day(self.first.outline)
        days = next_in_rotation(self.own_days)
        days = days if days[1:] else self.own_days
        if not days:
            days = [other.day for other in self.first.others if not other.is_held]
            days = days[: max(FEWEST_SESSIONS, sessions_a_week(self.situation) - 1)]
        if self.first.picks:
            first = next((day for day in days if day.key == self.first.day), first)
            days = [first, *(day for day in days if day is not first)]
        later = self.a_week_of(days)[bool(self.first.picks) :]
        return [self.in_this_gym(day.outline) for day in later]


def sessions_a_week(situation: Situation) -> int:
    """In the weeks up to the lifter's latest workout. It is 0 for one who has done none."""
    dates = {workout.date for workout in situation.training_days}
    latest = max(dates, default=situation.today)
    weeks = [(latest - date).days // WEEK_DAYS for date in dates]
    return median_high([weeks.count(week) for week in range(HABIT_GOES_BY) if week in weeks] or [0])
