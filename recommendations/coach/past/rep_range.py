"""The rep range that a lifter keeps to. It stands until they plainly choose another."""

from collections.abc import Sequence
from itertools import pairwise

from recommendations.coach.loading.ladder import Ladder
from recommendations.coach.past.sessions import PastSession
from recommendations.coach.values import RepRange
from training.log.outline import guessed_range

USUAL_SESSIONS = 4
LEAP = 1.08  # a weight this much heavier than the last is more than the coach would have asked


def standing_range(
    sessions: Sequence[PastSession], ladder: Ladder
) -> tuple[RepRange, list[PastSession]]:
    """The range, and the sessions without those that left it for just one day.

    A miss never moves it, and nor do reps that are added because the next weight is too far.
    """
    reps = sessions[0].asked_reps or guessed_range(sessions[0].top_work)
    kept, strayed = [sessions[0]], list[PastSession]()
    for session in sessions[1:]:
        reps = session.asked_reps or reps
        if not _is_a_choice(kept[-1], session, reps, ladder):
            kept, strayed = [*kept, session], []
            reps = session.asked_reps or _adjusted(reps, kept[-USUAL_SESSIONS:])
        elif strayed or (session.best_work > reps[1] and not session.asked_reps):
            reps, kept, strayed = guessed_range(session.top_work), [*kept, *strayed, session], []
        else:
            strayed = [session]
    return reps, kept


def is_near(session: PastSession, reps: RepRange) -> bool:
    """As near as a bad day or a good one explains."""
    return reps[0] - max(1, reps[0] // 4) <= session.best_work <= reps[1] + max(2, reps[1] // 4)


def is_of_other_range(session: PastSession, reps: RepRange) -> bool:
    """It was not asked for in this range, and half of its sets or more were plainly outside it."""
    outside = sum(not reps[0] - 1 <= done.work <= reps[1] for done in session.sets)
    return session.asked_reps != reps and 2 * outside >= len(session.sets)


def since_range_began(sessions: Sequence[PastSession], reps: RepRange) -> list[PastSession]:
    """Once a new range has been asked for and done, what came before is not built on."""
    starts = (
        place
        for place, (before, session) in enumerate(pairwise(sessions), 1)
        if is_of_other_range(before, reps) and session.asked_reps == reps
        if all(reps[0] <= done.work <= reps[1] for done in session.sets)
    )
    return list(sessions[max(starts, default=0) :])


def _is_a_choice(before: PastSession, session: PastSession, reps: RepRange, ladder: Ladder) -> bool:
    """The lifter took a weight that is for other reps."""
    fewest, most = reps
    if session.best_work < fewest - 1:
        is_a_leap = session.top > max(ladder.above(before.top), LEAP * before.top)
        return is_a_leap or (session.top > before.top and before.best_work < fewest)
    return session.best_work > most + 1 and session.top < before.top


def _adjusted(reps: RepRange, sessions: Sequence[PastSession]) -> RepRange:
    """A guessed range gives way to reps that keep exceeding it."""
    usual = sorted(sessions, key=lambda session: session.best_work)[len(sessions) // 2]
    is_outgrown = usual.best_work > max(reps[0] + 1, reps[1]) and sessions[-1].best_work >= reps[1]
    return guessed_range(usual.top_work) if is_outgrown else reps
