"""Today's working sets: last time's, in the same shape, and the smallest real step further."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from math import floor
from statistics import fmean, median

from recommendations.coach.loading.scale import Scale
from recommendations.coach.past.breaks import BREAK_DAYS, LONG_BREAK_DAYS, share_after
from recommendations.coach.past.rep_range import is_near
from recommendations.coach.past.sessions import EASY_RPE, PastSession
from recommendations.coach.past.setbacks import reason_to_back_off, without_light_week
from recommendations.coach.reasons import Reason, Step
from recommendations.coach.values import RepRange, Target
from training.common import epley

BACKED_OFF = 0.9  # share of the load
OTHER_REPS_SHARE = 0.95  # of what Epley's formula allows at a rep count that is new
FEWEST_REPS_SHARE = 0.7  # of the range's low end; a step that leaves fewer is too big
HABIT_SESSIONS = 3
GAIN_SESSIONS = 4
SHAPE_SESSIONS = 10
LIMIT_RPE = 9.5
SECONDS_STEP = 5
MOST_PATIENCE = 3  # sessions at the top of the range before more weight is asked for anyway

SetsAndReason = tuple[list[Target], Reason]


@dataclass(frozen=True)
class Progression:
    sessions: Sequence[PastSession]  # of this kind of day, oldest first
    reps: RepRange
    scale: Scale
    is_prescribed: bool  # the range is the lifter's own rule, so topping it adds weight at once
    days_away: int  # since the exercise was done on any kind of day
    days_idle: int  # since its main muscle was trained at all
    tired: Reason | None
    is_at_ceiling: bool

    @cached_property
    def base(self) -> list[PastSession]:
        return without_light_week(self.sessions, self.reps, self.scale)

    @property
    def last(self) -> PastSession:
        return self.base[-1]

    @property
    def _is_unloaded(self) -> bool:
        """It progresses in reps or seconds alone."""
        return self.scale.is_timed or self.last.top == 0 or self.scale.entry.bodyweight_included

    def plan(self) -> SetsAndReason:
        latest = self.sessions[-1]
        is_in_range = is_near(latest, self.reps) or is_near(self.last, self.reps)
        if self.is_prescribed and not (is_in_range or self._is_unloaded):
            return self._for_other_reps(latest)
        if eased := self._after_break():
            return eased
        if self.tired:
            return list(latest.sets), self.tired
        if self.last is not latest:
            return list(self.last.sets), Reason(Step.AFTER_LIGHT)
        if setback := reason_to_back_off(self.base, self.reps):
            return self._lighter(BACKED_OFF, self.reps[0]), setback
        if hold := self._reason_to_hold():
            return list(latest.sets), hold
        return self._further()

    def _after_break(self) -> SetsAndReason | None:
        weeks = self.days_away // 7
        if self.days_away < BREAK_DAYS:
            return None
        if self.days_idle < BREAK_DAYS and self.days_away < 2 * LONG_BREAK_DAYS:
            return list(self.sessions[-1].sets), Reason(Step.RUSTY, weeks)
        share = share_after(max(self.days_idle, BREAK_DAYS))
        step = Step.EASE_IN_LONG if weeks > 52 else Step.EASE_IN
        return self._lighter(share), Reason(step, weeks)

    def _lighter(self, share: float, fewest: int = 0) -> list[Target]:
        sets = (self.scale.lighter(done, share) for done in self.last.sets)
        return [done._replace(work=max(done.work, fewest)) for done in sets]

    def _for_other_reps(self, session: PastSession) -> SetsAndReason:
        """The routine asks for reps that this exercise has not been done for."""
        reps = min(max(session.best_work, self.reps[0]), self.reps[1])
        top = Target(session.top, session.best_work)
        rested = share_after(self.days_away)
        most = self.scale.one_rep_max(top) * OTHER_REPS_SHARE * rested
        wanted = top._replace(work=reps)
        if (needed := self.scale.one_rep_max(wanted)) > most:
            wanted = self.scale.lighter(wanted, most / needed)
        return [wanted] * len(session.sets), Reason(Step.OTHER_REPS, wanted.work)

    @cached_property
    def _gains(self) -> list[int]:
        """Of the last few sessions, each on the one before. Backing off starts them afresh."""
        gains: list[int] = []
        for place in range(1, len(self.base))[-GAIN_SESSIONS:]:
            gain = self.base[place].gain_on(self.base[place - 1])
            has_backed_off = gain < 0 and reason_to_back_off(self.base[:place], self.reps)
            gains = [] if has_backed_off else [*gains, gain]
        return gains

    @property
    def _is_on_a_roll(self) -> bool:
        """A lifter who has been adding something most sessions is asked for more each time."""
        return -1 not in self._gains[-2:] and 2 * sum(self._gains) >= len(self._gains)

    @property
    def _felt_easy(self) -> bool:
        return (self.last.rpe or 10) <= EASY_RPE

    def _reason_to_hold(self) -> Reason | None:
        """A hold needs a change just before it, so following one always ends it."""
        has_changed = bool(self._gains and self._gains[-1])
        was_at_limit = (self.last.rpe or 0) >= LIMIT_RPE and not self._is_topped
        if was_at_limit and (has_changed or not self._gains):
            return Reason(Step.AT_LIMIT)
        if not has_changed or self.is_prescribed or self._felt_easy or self._is_on_a_roll:
            return None
        return Reason(Step.CONSOLIDATE if self._gains[-1] > 0 else Step.REGAIN)

    @property
    def _is_topped(self) -> bool:
        (low, high), work = self.reps, self.last.top_work
        if self.is_prescribed:
            return min(work) >= high
        recent = self.base[-HABIT_SESSIONS:]
        # As in 15, 12, 9: such a lifter would never have every set at the top.
        always_loses_reps = len(recent) == HABIT_SESSIONS and all(s.reps_lost > 2 for s in recent)
        return max(work) >= high and (always_loses_reps or fmean(work) >= high - (high - low) / 4)

    @property
    def _is_due(self) -> bool:
        """The lifter has stayed at this weight for as long as they usually do."""
        *earlier, current = (len(list(run)) for _, run in groupby(self.base, lambda s: s.top))
        patience = min(max(earlier[-3:], default=1), MOST_PATIENCE)
        is_climbing = all(gain > 0 for gain in self._gains[-2:])
        return self.is_prescribed or self._felt_easy or is_climbing or current >= patience

    def _further(self) -> SetsAndReason:
        last = self.last
        if self.scale.is_timed:
            return self._more_work(SECONDS_STEP, Step.LONGER)
        if self._is_unloaded:
            return self._more_reps()
        is_easy_in_range = self._felt_easy and min(last.top_work) >= self.reps[0]
        if not (self._is_topped or is_easy_in_range):
            return self._more_reps(most=self.reps[1])
        if not self._is_due:
            return list(last.sets), Reason(Step.CONSOLIDATE)
        if self.scale.ladder.above(last.top) == last.top:
            return self._more_work(1, Step.NO_HEAVIER)
        if self.is_at_ceiling:
            return self._more_work(1, Step.HEAVIEST_YET)
        return self._more_weight() or self._more_work(1, Step.BIG_JUMP)

    def _more_work(self, step: int, why: Step) -> SetsAndReason:
        top = self.last.top
        sets = [s._replace(work=s.work + step) if s.weight == top else s for s in self.last.sets]
        return sets, Reason(why, step)

    def _more_reps(self, most: int = 1000) -> SetsAndReason:
        sets = list(self.last.sets)
        short = [i for i, s in enumerate(sets) if s.weight == self.last.top and s.work < most]
        if not (self._is_on_a_roll or self._felt_easy or self.is_prescribed):
            short = [min(short, key=lambda place: sets[place].work)]
        for place in short:
            sets[place] = sets[place]._replace(work=sets[place].work + 1)
        return sets, Reason(Step.MORE_REPS if short[1:] else Step.ONE_MORE_REP)

    def _more_weight(self) -> SetsAndReason | None:
        """None if even a good deal fewer reps would make the next weight reckless."""
        last = self.last
        best = Target(last.top, last.best_work)
        top = self._heavier(best)
        if top.weight == last.top or top.work < FEWEST_REPS_SHARE * min(best.work, self.reps[0]):
            return None
        sets = [
            self._like_top(done, top) if done.weight == last.top else self._in_step(place, top)
            for place, done in enumerate(last.sets)
        ]
        if not self._is_topped:
            return sets, Reason(Step.FELT_EASY)
        step = Step.LESS_ASSISTANCE if last.top < 0 else Step.MORE_WEIGHT
        return sets, Reason(step, last.best_work)

    def _heavier(self, done: Target) -> Target:
        """One step up, for a rep less than the same effort allows, but within the range."""
        scale, (low, high) = self.scale, self.reps
        weight, effort = scale.ladder.above(done.weight), scale.one_rep_max(done)
        same_effort = floor(epley.reps_at(max(scale.load(weight), 1e-6), effort))
        work = min(max(same_effort - 1, low), high, done.work)
        return scale.held_to(Target(weight, work), scale.allowing(effort))

    def _like_top(self, done: Target, top: Target) -> Target:
        """It keeps its share of the best set's reps."""
        work = round(top.work * done.work / self.last.best_work)
        stays_in_range = self.is_prescribed or self.last.reps_lost <= 2
        fewest = min(self.reps[0], top.work, done.work) if stays_in_range else 1
        return done._replace(weight=top.weight, work=max(work, fewest))

    def _in_step(self, place: int, top: Target) -> Target:
        """A ramp or back-off set goes up once it is a whole step below its share of the top."""
        done, scale = self.last.sets[place], self.scale
        heavier = done._replace(weight=scale.ladder.above(done.weight))
        heavier = scale.held_to(heavier, scale.allowing(scale.one_rep_max(done)))
        if not 0 < done.weight < heavier.weight < top.weight:
            return done
        same_shape = (s for s in self.base if len(s.sets) == len(self.last.sets) and s.top > 0)
        share = median([s.sets[place].weight / s.top for s in same_shape][-SHAPE_SESSIONS:])
        is_due = share * top.weight >= heavier.weight
        return heavier if is_due and heavier.work >= FEWEST_REPS_SHARE * done.work else done
