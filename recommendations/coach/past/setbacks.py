"""Sessions that are not to be built on: light ones, and a run that brought nothing."""

from collections.abc import Sequence

from recommendations.coach.loading.scale import Scale
from recommendations.coach.past.sessions import PastSession, on_last_weight
from training.log.values import HARD_RPE

STALL_SESSIONS = 3  # that bring nothing, with the one that they fail to beat
LIGHT_SHARE = 0.85  # of the usual load
LIGHT_WEEK_DAYS = 10
MOST_LIGHT_SESSIONS = 3
USUAL_SESSIONS = 2  # a weight has to have been reached this often for less to count as light


def is_stalled(sessions: Sequence[PastSession], fewest: int) -> bool:
    """The same weight brought nothing, although the lifter gave it all that they had."""

    def was_all_out(session: PastSession) -> bool:
        if session.fell_short_of(fewest):
            return True
        return session.rpe >= HARD_RPE if session.rpe else session.reps_lost > 0

    first, *later = on_last_weight(sessions)[-STALL_SESSIONS:]
    is_stuck = len(later) + 1 == STALL_SESSIONS and all(s.gain_on(first) <= 0 for s in later)
    return is_stuck and first.top != 0 and all(map(was_all_out, (first, *later)))


def since_last_miss(sessions: Sequence[PastSession], fewest: int) -> Sequence[PastSession]:
    """That one included. What was lifted before it no longer shows what the lifter can do."""
    misses = [place for place, each in enumerate(sessions) if each.best_work < fewest]
    return sessions[max(misses, default=0) :]


def without_light_week(sessions: Sequence[PastSession], scale: Scale) -> list[PastSession]:
    """Leaves out the latest few if they were a deload."""
    for count in range(1, min(MOST_LIGHT_SESSIONS, len(sessions) - USUAL_SESSIONS) + 1):
        usual, light = sessions[:-count], sessions[-count:]
        is_one_week = (light[-1].date - light[0].date).days < LIGHT_WEEK_DAYS - 3
        is_after_gap = (light[0].date - usual[-1].date).days > LIGHT_WEEK_DAYS
        if not is_one_week:
            break
        reached = min(scale.load(each.top) for each in usual[-USUAL_SESSIONS:])
        if not is_after_gap and all(_is_light(each, usual[-1], reached, scale) for each in light):
            return list(usual)
    return list(sessions)


def _is_light(session: PastSession, usual: PastSession, usual_load: float, scale: Scale) -> bool:
    is_easy = (session.rpe or 0) < HARD_RPE and session.best_work <= usual.best_work + 2
    return is_easy and scale.load(session.top) < LIGHT_SHARE * usual_load
