"""Sessions that are not to be built on: light ones, and a run of failures."""

from collections.abc import Sequence
from itertools import takewhile

from recommendations.coach.loading.scale import Scale
from recommendations.coach.past.sessions import PastSession, on_last_weight
from recommendations.coach.reasons import Reason, Step
from recommendations.coach.values import RepRange

FAILURES = 3
STUCK_SESSIONS = 6
STALLED_DAYS, STALLED_RPE = 14, 9
LIGHT_SHARE = 0.85  # of the usual load
LIGHT_WEEK_DAYS = 10
MOST_LIGHT_SESSIONS = 3
USUAL_SESSIONS = 2  # a weight has to have been reached this often for less to count as light


def reason_to_back_off(sessions: Sequence[PastSession], reps: RepRange) -> Reason | None:
    stuck = on_last_weight(sessions) if sessions else []
    if not _has_no_gain(stuck, FAILURES) or stuck[-1].top == 0:
        return None
    recent = stuck[-FAILURES:]
    fewest = max(reps[0], _completed_before(sessions[: -len(stuck)], reps))
    if all(min(session.top_work) < fewest for session in recent) and _fell_short(recent, reps):
        return Reason(Step.FAILED, FAILURES)
    hard = list(takewhile(lambda each: (each.rpe or 0) >= STALLED_RPE, reversed(stuck)))
    days = (hard[0].date - hard[-1].date).days if len(hard) >= FAILURES else 0
    if days >= STALLED_DAYS:
        return Reason(Step.STALLED, days // 7)
    # Without an RPE, losing reps from set to set is the sign that it was all the lifter had.
    is_spent = all(each.reps_lost and not each.rpe for each in stuck[-STUCK_SESSIONS:])
    if is_spent and _has_no_gain(stuck, STUCK_SESSIONS) and stuck[-1].best_work < reps[1]:
        return Reason(Step.STUCK, STUCK_SESSIONS)
    return None


def _has_no_gain(sessions: Sequence[PastSession], count: int) -> bool:
    recent = sessions[-count:]
    return len(recent) == count and all(later.gain_on(recent[0]) <= 0 for later in recent[1:])


def _completed_before(sessions: Sequence[PastSession], reps: RepRange) -> int:
    """The 5 of a 5 x 5 that went well until this weight."""
    work = {work for session in sessions[-2:] for work in session.top_work}
    return min(work) if len(sessions) >= 2 and len(work) == 1 and reps[1] <= 8 else 0


def _fell_short(recent: Sequence[PastSession], reps: RepRange) -> bool:
    """Many lifters lose reps from set to set on purpose, as in 15, 12, 9."""
    return all(each.best_work < reps[1] or reps[1] <= 8 for each in recent)


def without_light_week(
    sessions: Sequence[PastSession], reps: RepRange, scale: Scale
) -> list[PastSession]:
    """Leaves out the latest few if they were a deload. One that the coach asked for stays."""
    for count in range(1, min(MOST_LIGHT_SESSIONS, len(sessions) - USUAL_SESSIONS) + 1):
        usual, light = sessions[:-count], sessions[-count:]
        is_one_week = (light[-1].date - light[0].date).days < LIGHT_WEEK_DAYS - 3
        is_after_gap = (light[0].date - usual[-1].date).days > LIGHT_WEEK_DAYS
        if not is_one_week or is_after_gap or reason_to_back_off(usual, reps):
            break
        reached = min(scale.load(each.top) for each in usual[-USUAL_SESSIONS:])
        if all(_is_light(each, usual[-1], reached, scale) for each in light):
            return list(usual)
    return list(sessions)


def _is_light(session: PastSession, usual: PastSession, usual_load: float, scale: Scale) -> bool:
    is_easy = (session.rpe or 0) < STALLED_RPE and session.best_work <= usual.best_work + 2
    return is_easy and scale.load(session.top) < LIGHT_SHARE * usual_load
