"""Targets for sets that a routine or a programme has written out. They change only by rounding."""

from collections.abc import Sequence
from dataclasses import dataclass

from recommendations.coach.loading.rpe_chart import share_of_max
from recommendations.coach.loading.scale import Scale
from recommendations.coach.past.sessions import PastSession
from recommendations.coach.reasons import Reason, Step
from recommendations.coach.values import Target
from training.common.units import from_kg, to_kg
from training.log.set_lines import SetLine, SetLines, one_by_one
from training.log.values import NORMAL, WARMUP

MOST_TELLING_REPS = 12  # a longer set says little about a 1RM
MAX_GOES_BY = 6  # the latest sessions
WARM_UP_SHARE = 0.5  # for a warm-up line that gives no load


def estimated_max(scale: Scale, sessions: Sequence[PastSession]) -> float:
    """As a load. A set without an RPE counts as all that the lifter had, which errs light."""
    sets = [done for session in sessions[-MAX_GOES_BY:] for done in session.sets if done.work]
    telling = [done for done in sets if done.work <= MOST_TELLING_REPS] or sets
    estimates = (scale.load(s.weight) / share_of_max(s.work, max(s.rpe or 10, 6)) for s in telling)
    return 0 if scale.is_timed else max(estimates, default=0)


@dataclass(frozen=True)
class Written:
    lines: SetLines
    scale: Scale
    one_rep_max: float  # 0 where it is unknown
    coached: Sequence[Target]  # the coach's own sets for the first line's reps

    def targets(self, done: Sequence[Target] = ()) -> list[Target]:
        """Every set. `done` are today's working ones, since back-off sets follow their top set."""
        targets: list[Target] = []
        top, place = None, 0
        for line in one_by_one(self.lines):
            coached = self.coached[min(place, len(self.coached) - 1)]
            weight = self.scale.ladder.at_most(self._weight(line, coached, top))
            work = min(max(coached.work, line.low), line.high)
            kind = WARMUP if line.is_warm_up else NORMAL
            targets.append(Target(weight, work, kind, line.rpe, is_amrap=line.is_amrap))
            if line.rpe and not line.is_warm_up:
                top = done[place].weight if place < len(done) else weight
            place += not line.is_warm_up
        return targets

    def _weight(self, line: SetLine, coached: Target, top: float | None) -> float:
        scale = self.scale
        if line.weight is not None:
            weight = round(from_kg(to_kg(line.weight, line.unit), scale.unit), 3)
            return -weight if scale.entered(-1) > 0 else weight
        if line.percent and top is not None:
            return scale.weight_for(scale.load(top) * line.percent / 100)
        if line.has_load and self.one_rep_max:
            share = line.percent / 100 if line.percent else share_of_max(line.low, line.rpe or 10)
            return scale.weight_for(self.one_rep_max * share)
        if line.is_warm_up:
            return scale.weight_for(scale.load(coached.weight) * WARM_UP_SHARE)
        if line.is_timed or line.low <= coached.work:
            return coached.weight
        easier = share_of_max(line.low) / share_of_max(max(coached.work, 1))
        return scale.weight_for(scale.load(coached.weight) * easier)

    def reason(self, coached: Reason) -> Reason:
        working = [line for line in self.lines if not line.is_warm_up]
        if all(line.weight is not None for line in working):
            return Reason(Step.AS_WRITTEN)
        if self.one_rep_max and any(line.has_load for line in working):
            return Reason(Step.FROM_MAX, round(self.one_rep_max), self.scale.unit)
        return coached
