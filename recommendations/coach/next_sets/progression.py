"""Today's working sets: last time's, in the same shape, and a step further within the range."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from math import floor
from statistics import fmean

from recommendations.coach.loading.scale import Scale
from recommendations.coach.past.breaks import share_after
from recommendations.coach.past.sessions import PastSession
from recommendations.coach.past.setbacks import STALL_SESSIONS, is_stalled, without_light_week
from recommendations.coach.reasons import Reason, Step
from recommendations.coach.values import RepRange, Target
from training.common.epley import epley_factor
from training.log.values import EASY_RPE

REAL_STEP = 1.05  # of the load, after a session that was easy
DOUBLE_STEP = 1.09  # after two of them running; two real steps would pass the ceiling
RESERVE = 0.99  # of an estimated 1RM, when a weight is worked out from it
WELL_WITHIN = 0.96  # of the best recent effort; a session under this had plenty to spare
MOST_CATCHING_UP = 1.15  # of the load, on the way back to that effort
ROOMY_RPE, LIMIT_RPE = 8, 9.5
STEADY_LOSS = 2  # reps from the best set to the worst; some lifters always lose more
GAIN_SESSIONS = 4
SECONDS_STEP = 5
MOST_REPS = 30  # past these, a set trains something else

SetsAndReason = tuple[list[Target], Reason]


@dataclass(frozen=True)
class Progression:
    sessions: Sequence[PastSession]  # of this kind of day, oldest first
    reps: RepRange
    scale: Scale
    best_effort: float  # the highest estimated 1RM of the latest sessions in this range, on any day
    hold: Reason | None  # why nothing may go up today
    days_away: int  # the break that the lifter is back from, or 0
    is_at_ceiling: bool

    @cached_property
    def base(self) -> list[PastSession]:
        return without_light_week(self.sessions, self.scale)

    @property
    def last(self) -> PastSession:
        return self.base[-1]

    def plan(self) -> SetsAndReason:
        """The first rule that applies decides."""
        last, (fewest, _) = self.last, self.reps
        sets, miss = self._within_range()
        if (share := share_after(self.days_away)) < 1:
            return [self.scale.lighter(each, share) for each in sets], self._easing_in()
        if last is not self.sessions[-1]:
            return sets, Reason(Step.AFTER_LIGHT)
        if miss:
            return sets, miss
        if self.hold:
            return sets, self.hold
        if self.scale.is_timed:
            return self._with_work(lambda work: work + SECONDS_STEP), Reason(
                Step.LONGER, SECONDS_STEP
            )
        if self._is_unloaded:
            return self._again_at_limit() or self._more_reps(MOST_REPS)
        if is_stalled(self.base, fewest) and self._has_lighter and not self._is_topped:
            return self._lighter(), Reason(Step.STALLED, STALL_SESSIONS)
        if last.fell_short_of(fewest):
            return sets, Reason(Step.TRY_AGAIN, fewest)
        if again := self._again_at_limit():
            return again
        if self._is_topped or self._had_plenty_left:
            return self._heavier()
        return self._more_reps(self.reps[1])

    def for_easy_week(self) -> SetsAndReason:
        """No set has more weight or reps than last time, or than it would have in another week."""
        held, reason = replace(self, hold=Reason(Step.EASY_WEEK)).plan()
        usual, _ = self.plan()
        return [
            each._replace(weight=min(each.weight, other.weight), work=min(each.work, other.work))
            for each, other in zip(held, usual, strict=True)
        ], reason

    @property
    def _is_unloaded(self) -> bool:
        """It progresses in reps or seconds alone."""
        return self.scale.is_timed or self.last.top == 0 or self.scale.entry.bodyweight_included

    def _easing_in(self) -> Reason:
        weeks = self.days_away // 7
        return Reason(Step.EASE_IN_LONG if weeks > 52 else Step.EASE_IN, weeks)

    def _within_range(self) -> tuple[list[Target], Reason | None]:
        """Last time's sets, with none under the range. A reason says that this took more."""
        last, (fewest, _) = self.last, self.reps
        if self._is_unloaded:
            return list(last.sets), None
        if fmean(last.top_work) >= fewest - 1:
            return self._with_work(lambda work: max(work, fewest)), None
        if self._has_lighter:
            return self._lighter(), Reason(Step.BACK_TO_RANGE, fewest)
        return self._with_work(lambda work: work + 1), Reason(Step.MORE_REPS)

    def _again_at_limit(self) -> SetsAndReason | None:
        """A session that took all the lifter had is repeated, once."""
        is_due = (self.last.rpe or 0) >= LIMIT_RPE and self._gains[-1:] != [0]
        return (list(self.last.sets), Reason(Step.AT_LIMIT)) if is_due else None

    @property
    def _has_lighter(self) -> bool:
        return self.scale.ladder.below(self.last.top) < self.last.top

    def _lighter(self) -> list[Target]:
        """A weight at which every set is within the range, with a little to spare."""
        last, scale, (fewest, most) = self.last, self.scale, self.reps
        made = fmean(last.top_work)
        effort = RESERVE * scale.load(last.top) * epley_factor(made)
        wanted = scale.weight_allowing(max(fewest, floor(made)), effort)
        weight = min(wanted, scale.ladder.below(last.top))
        reps = min(max(floor(scale.reps_at(weight, effort)), fewest), most)
        return self._moved(self._with_work(lambda _: reps), weight)

    @cached_property
    def _gains(self) -> list[int]:
        """Of each of the last sessions on the one before it: 1, 0 or -1."""
        return [later.gain_on(earlier) for earlier, later in pairwise(self.base[-GAIN_SESSIONS:])]

    @property
    def _felt_easy(self) -> bool:
        return (self.last.rpe or 10) <= EASY_RPE

    @property
    def _effort(self) -> float:
        return self.scale.one_rep_max(Target(self.last.top, self.last.best_work))

    @property
    def _had_plenty_left(self) -> bool:
        """The lifter said so or, if they said nothing, has lately shown much more strength."""
        return self._felt_easy or (self._shortfall > 1 and not self.last.rpe)

    @property
    def _had_room(self) -> bool:
        """For two reps more. Unrated, it takes a run of gains with no rep lost from set to set."""
        if self.last.rpe:
            return self.last.rpe <= ROOMY_RPE and not self._is_near_the_limit
        latest = self.base[1 - GAIN_SESSIONS :]
        is_clean = not any(each.reps_lost or each.fell_short_of(self.reps[0]) for each in latest)
        return is_clean and sum(self._gains) == GAIN_SESSIONS - 1

    @property
    def _step(self) -> float:
        """What last time's effort is multiplied by, when the weight goes up."""
        is_easy_again = sum((each.rpe or 10) <= EASY_RPE for each in self.base[-2:]) == 2
        if self._had_plenty_left:
            return max(DOUBLE_STEP if is_easy_again else REAL_STEP, self._shortfall)
        # Those who add weight every time keep their small steps.
        has_added_reps = len({each.top for each in self.base[-GAIN_SESSIONS:]}) < GAIN_SESSIONS
        return REAL_STEP if self._had_room and has_added_reps and not self.last.rpe else 1

    @property
    def _shortfall(self) -> float:
        """What last time's load could be multiplied by, and stay well within the best effort."""
        hardest = max(map(self.scale.one_rep_max, self.last.sets))
        if not 0 < hardest < WELL_WITHIN * self.best_effort or self.last.reps_lost > STEADY_LOSS:
            return 1
        return min(RESERVE * self.best_effort / hardest, MOST_CATCHING_UP)

    @property
    def _is_topped(self) -> bool:
        """A lifter who goes 15, 12, 9 would never have every set at the top."""
        last, most = self.last, self.reps[1]
        loses_reps = all(each.reps_lost > STEADY_LOSS for each in self.base[-2:])
        return fmean(last.top_work) >= most or (last.best_work >= most and loses_reps)

    def _with_work(self, change: Callable[[int], int]) -> list[Target]:
        """Last time's sets, with other reps or seconds at the top weight."""
        sets, top = self.last.sets, self.last.top
        return [s._replace(work=change(s.work)) if s.weight == top else s for s in sets]

    def _more_reps(self, most: int) -> SetsAndReason:
        """One more on each set while that keeps coming off. Otherwise the weaker sets catch up."""
        last, sets = self.last, list(self.last.sets)
        short = [i for i, s in enumerate(sets) if s.weight == last.top and s.work < most]
        if not short:
            return sets, Reason(Step.AS_LAST_TIME)
        weaker = [place for place in short if sets[place].work < last.best_work]
        if weaker and last.reps_lost <= STEADY_LOSS:
            short = weaker
        elif self._is_near_the_limit and not self._felt_easy:
            if self._gains[-1] > 0:
                return sets, Reason(Step.ONCE_MORE)
            short = short[:1]
        more = 2 if self._had_room else 1
        for place in short:
            sets[place] = sets[place]._replace(work=min(sets[place].work + more, most))
        return sets, Reason(Step.MORE_REPS)

    def _heavier(self) -> SetsAndReason:
        """The next weight or, with plenty left, a real step. It has to allow the range."""
        last, scale, (fewest, most) = self.last, self.scale, self.reps
        if (next_up := scale.ladder.above(last.top)) == last.top or self.is_at_ceiling:
            sets, reason = self._more_reps(MOST_REPS)
            return sets, reason if sets == list(last.sets) else Reason(Step.NO_HEAVIER)
        effort, ceiling = (
            self._effort * self._step,
            scale.allowing(max(self._effort, self.best_effort)),
        )
        same_reps = min(last.best_work, most)
        wanted = scale.ladder.nearest(scale.weight_for(effort / epley_factor(same_reps)))
        weight = max(next_up, min(wanted, scale.weight_allowing(fewest, ceiling)))
        reps = min(same_reps, floor(scale.reps_at(weight, effort) + 0.25))
        spare = self._is_near_the_limit and reps < same_reps and self._step == 1
        top = Target(weight, max(reps - spare, fewest))
        leeway = 1 if self._is_near_the_limit else 2  # reps that the new weight may ask beyond that
        if reps < fewest - leeway or scale.one_rep_max(top) > ceiling:
            if last.best_work >= MOST_REPS:
                return list(last.sets), Reason(Step.AS_LAST_TIME)
            return self._with_work(lambda work: work + 1 + self._felt_easy), Reason(Step.BIG_JUMP)
        lost = last.best_work - top.work
        sets = self._with_work(lambda work: min(top.work, max(work - lost, fewest)))
        step = Step.MORE_WEIGHT if self._is_topped else Step.WELL_WITHIN
        step = Step.FELT_EASY if self._felt_easy else step
        return self._moved(sets, top.weight), Reason(step, last.best_work)

    @property
    def _is_near_the_limit(self) -> bool:
        """One of the last sessions brought nothing."""
        return any(gain <= 0 for gain in self._gains)

    def _moved(self, sets: Sequence[Target], weight: float) -> list[Target]:
        """With the top sets at that weight. The others keep their share of it, if they held up."""
        scale, ladder, top = self.scale, self.scale.ladder, self.last.top
        # From the start of this shape, or each small step would be rounded away.
        start = next(session for session in self.base if _shape(session) == _shape(self.last))
        moved = []
        for each, first in zip(sets, start.sets, strict=True):
            share = scale.load(first.weight) / max(scale.load(start.top), 1)
            in_step = ladder.at_most(scale.weight_for(scale.load(weight) * share))
            low, high = sorted((each.weight, ladder.at_most(each.weight + weight - top)))
            other = min(max(in_step, low), high if each.work >= first.work - 1 else low)
            other = min(other, ladder.below(weight)) if each.weight < top else other
            moved.append(each._replace(weight=weight if each.weight == top else other))
        return moved


def _shape(session: PastSession) -> list[bool]:
    return [done.weight == session.top for done in session.sets]
