"""Which earlier sessions today is like."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from recommendations.coach.loading.ladder import Ladder
from recommendations.coach.past.rep_range import is_near, usual_range
from recommendations.coach.past.sessions import PastSession
from recommendations.coach.values import Task

ALIKE_WEIGHT = 0.07
ALIKE_REPS = 2
MAX_ATTEMPT_REPS = 3
CYCLES = (2, 3, 4)  # sessions
TITLE_LASTS_DAYS = 28  # a title not used for this long, while others were, is from an old plan


def sessions_like(task: Task, sessions: Sequence[PastSession], ladder: Ladder) -> list[PastSession]:
    """The same routine slot, else the same title or rep range; of those, the turn that is due."""
    if not sessions:
        return []
    sessions = _of_this_slot(task, sessions)
    title = task.title.casefold()
    slot = [s for s in sessions if task.routine_id and s.time.routine_id == task.routine_id]
    named = slot or [s for s in sessions if title and s.time.title.casefold() == title]
    if named and (sessions[-1].date - named[-1].date).days <= TITLE_LASTS_DAYS:
        # A squat that climbs through days A and B alike has one line of progress, not two.
        later = sessions[sessions.index(named[-1]) + 1 :]
        for session in later:
            if _is_alike(session, named[-1]):
                named.append(session)
        return _due(named)
    reps = usual_range(named, ladder) if len(named) > 1 else task.slot.reps
    in_range = [session for session in sessions if reps and is_near(session, reps)]
    return _due(in_range or list(sessions))


def _of_this_slot(task: Task, sessions: Sequence[PastSession]) -> Sequence[PastSession]:
    """A lift that comes twice in a workout has two histories.

    The slot's rep range tells them apart, even if the other was removed. Or else its place does.
    """
    histories = defaultdict(list)
    for session in sessions:
        histories[session.time.repeat].append(session)

    def misfit(repeat: int) -> tuple[bool, int]:
        reps, latest = task.slot.reps, histories[repeat][-1]
        return bool(reps and not is_near(latest, reps)), abs(repeat - task.repeat)

    return histories[min(histories, key=misfit)]


def _due(sessions: list[PastSession]) -> list[PastSession]:
    turns = _due_in_cycle(sessions)
    return turns[:-1] if _was_a_max_attempt(turns) else turns


def _was_a_max_attempt(sessions: Sequence[PastSession]) -> bool:
    """The latest was a few heavy reps, from a lifter who had been doing more with less."""
    *usual, latest = sessions[-3:]
    if len(usual) < 2 or latest.best_work > MAX_ATTEMPT_REPS:
        return False
    return all(
        each.best_work >= latest.best_work + 3 and latest.top > (1 + ALIKE_WEIGHT) * each.top > 0
        for each in usual
    )


def _due_in_cycle(sessions: list[PastSession]) -> list[PastSession]:
    """Heavy and light days, or the weeks of 5/3/1, that take turns under one name."""
    misfits = {}
    for length in CYCLES:
        earlier, latest = sessions[-2 * length : -length], sessions[-length:]
        tops = [session.top for session in latest]
        fall = max(before - after for before, after in pairwise([*tops, tops[0]]))
        # Failing at one weight, backing off and coming back goes round too, but is no cycle.
        is_varied = len(set(tops)) == len({session.top for session in earlier}) == length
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
