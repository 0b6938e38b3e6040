"""Which earlier sessions today is like."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from recommendations.coach.loading.ladder import Ladder
from recommendations.coach.past.rep_range import (
    is_near,
    is_of_other_range,
    since_range_began,
    standing_range,
)
from recommendations.coach.past.sessions import PastSession
from recommendations.coach.values import RepRange, Task

ALIKE_WEIGHT = 0.07
ALIKE_REPS = 2
CYCLES = (2, 3, 4)  # sessions
TITLE_LASTS_DAYS = 28  # a title not used for this long, while others were, is from an old plan


class Alike(NamedTuple):
    reps: RepRange
    sessions: list[PastSession]
    is_new_range: bool = False  # the sessions were plainly done in another


def sessions_like(task: Task, sessions: Sequence[PastSession], ladder: Ladder) -> Alike:
    """Today's rep range, and the sessions to build on.

    A slot that names the range which the coach would have found gets the same sessions, so starting
    a plan or saving it as a routine changes no target.
    """
    reps, usual = standing_range(_due_in_cycle(_of_this_day(task, sessions)), ladder)
    asked = task.slot.reps or reps
    if asked != reps and not is_near(usual[-1], asked):
        usual = [s for s in sessions if is_near(s, asked) and s.top != usual[-1].top] or usual
    is_new = asked != reps and not task.slot.lines and is_of_other_range(usual[-1], asked)
    return Alike(asked, since_range_began(usual, asked), is_new)


def _of_this_day(task: Task, sessions: Sequence[PastSession]) -> list[PastSession]:
    """A lift that comes twice in a workout has two histories, and so may one on several days."""
    repeat = min(task.repeat, max(session.time.repeat for session in sessions))
    sessions = [each for each in sessions if each.time.repeat == repeat] or sessions
    named = [session for session in sessions if _is_of(task, session)]
    if not named or (sessions[-1].date - named[-1].date).days > TITLE_LASTS_DAYS:
        return list(sessions)
    # A squat that climbs through days A and B alike has one line of progress, not two.
    for session in sessions[sessions.index(named[-1]) + 1 :]:
        if _is_alike(session, named[-1]):
            named.append(session)
    return named


def _is_of(task: Task, session: PastSession) -> bool:
    """It had today's title, or was started from this routine under an earlier name."""
    time = session.time
    is_of_routine = task.routine_id and time.routine_id == task.routine_id and session.asked_reps
    return bool(is_of_routine or (task.title and time.title.casefold() == task.title.casefold()))


def _due_in_cycle(sessions: list[PastSession]) -> list[PastSession]:
    """Heavy and light days, or the weeks of 5/3/1, that take turns under one name."""
    misfits = {}
    for length in CYCLES:
        earlier, latest = sessions[-2 * length : -length], sessions[-length:]
        tops = [session.top for session in latest]
        fall = max(before - after for before, after in pairwise([*tops, tops[0]]))
        # Failing at one weight, backing off and coming back goes round too, but is no cycle.
        kinds = ({(each.top, each.asked_reps) for each in turns} for turns in (earlier, latest))
        is_varied = all(len(each) == length for each in kinds)
        if is_varied and fall > ALIKE_WEIGHT * max(tops) > 0:
            misfits[length] = max(map(_misfit, latest, earlier))
    length = min(misfits, key=misfits.__getitem__, default=0)
    return sessions[-length::-length][::-1] if length and misfits[length] <= 1 else sessions


def _misfit(session: PastSession, other: PastSession) -> float:
    """Up to 1, they can be the same turn of a cycle."""
    reps, other_reps = session.sets[0].work, other.sets[0].work
    in_weight = abs(session.top - other.top) / (ALIKE_WEIGHT * max(other.top, 1))
    return max(in_weight, abs(reps - other_reps) / (1 + other_reps / 2))


def _is_alike(session: PastSession, other: PastSession) -> bool:
    is_same_reps = abs(session.best_work - other.best_work) <= ALIKE_REPS
    return is_same_reps and 0 <= session.top - other.top <= ALIKE_WEIGHT * abs(other.top)
