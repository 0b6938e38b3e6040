"""The rep range that a lifter keeps to, where no routine gives one."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from recommendations.coach.loading.ladder import Ladder
from recommendations.coach.past.sessions import EASY_RPE, PastSession, on_last_weight
from recommendations.coach.values import RepRange
from training.log.outline import ALWAYS_FIXED_UP_TO, USUAL_RANGES

DECAY = 0.75  # of a vote, for each later one
FIXED_SHARE = 0.75  # of top sets with the same reps, for a lifter who adds weight and not reps
FIXED_SESSIONS = 12


def usual_range(sessions: Sequence[PastSession], ladder: Ladder) -> RepRange:
    """The reps at which the lifter adds weight say it best.

    Those do not sink when a new weight proves too heavy, so following the advice never moves them.
    """
    reps = _range_of_steps(sessions)
    if reps and not _has_left(reps, sessions, ladder):
        return reps
    return _fixed_reps(sessions[-FIXED_SESSIONS:]) or _range_of_reps(sessions)


def is_near(session: PastSession, reps: RepRange) -> bool:
    return not (_is_below(session, reps) or _is_above(session, reps))


def _is_below(session: PastSession, reps: RepRange) -> bool:
    """By more than a bad day explains."""
    return session.best_work < reps[0] - max(1, reps[0] // 4)


def _is_above(session: PastSession, reps: RepRange) -> bool:
    return session.best_work > reps[1] + max(2, reps[1] // 4)


def _range_of_steps(sessions: Sequence[PastSession]) -> RepRange | None:
    steps = [
        (before.best_work, after.best_work)
        for before, after in pairwise(sessions)
        if after.top > before.top and (before.rpe or 10) > EASY_RPE
    ]
    votes: dict[RepRange, float] = {}
    for age, (reached, then) in enumerate(reversed(steps)):
        if then >= reached - 1 and _has_fixed_reps(steps, reached):
            reps = (reached, reached)
        else:
            reps = min(USUAL_RANGES, key=lambda r: abs(r[1] - reached) + abs(r[0] - then) / 2)
        votes[reps] = votes.get(reps, 0) + DECAY**age
    return max(votes, key=votes.__getitem__, default=None)


def _has_fixed_reps(steps: Sequence[tuple[int, int]], reps: int) -> bool:
    return reps <= ALWAYS_FIXED_UP_TO or steps.count((reps, reps)) > 1


def _has_left(reps: RepRange, sessions: Sequence[PastSession], ladder: Ladder) -> bool:
    """By choice. Too few reps after one step up in weight are a miss."""
    latest, earlier = sessions[-1], sessions[: -len(on_last_weight(sessions))]
    is_after_step = earlier[-1].top < latest.top <= ladder.above(earlier[-1].top)
    has_outgrown = latest.best_work > reps[1] + reps[1] // 5
    return has_outgrown or (_is_below(latest, reps) and not is_after_step)


def _fixed_reps(sessions: Sequence[PastSession]) -> RepRange | None:
    """As in 5 x 5, where the reps never change and the weight does."""
    counts = Counter(work for session in sessions for work in session.top_work)
    [(reps, times)] = counts.most_common(1)
    is_usual = times >= max(min(3, reps), FIXED_SHARE * counts.total())
    is_fixed = is_usual and reps <= ALWAYS_FIXED_UP_TO and sessions[-1].best_work <= reps + 1
    return (reps, reps) if is_fixed else None


def _range_of_reps(sessions: Sequence[PastSession]) -> RepRange:
    bests = [session.best_work for session in reversed(sessions)]
    if bests[0] > USUAL_RANGES[-1][1]:
        return USUAL_RANGES[-1][0], bests[0]

    def votes(reps: RepRange) -> float:
        return sum(DECAY**age for age, best in enumerate(bests) if reps[0] <= best <= reps[1])

    return max(USUAL_RANGES, key=votes)
