"""The recovery that each coming session will meet, if those before it are done as asked. Pure."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import accumulate, cycle, islice, pairwise

from recommendations.situation import Situation
from recommendations.workout.coached import CoachedWorkout, coach_workout
from recovery.algorithm import calculate_recovery
from training.log.outline import Outline
from training.log.values import LoggedWorkout

WEEK_DAYS = 7


def even_gaps(sessions: int) -> list[int]:
    """The days from each session to the next, as 2, 2, 3 for three a week."""
    days = [place * WEEK_DAYS // sessions for place in range(sessions + 1)]
    return [max(1, later - earlier) for earlier, later in pairwise(days)]


def usual_gaps(situation: Situation, sessions: int) -> list[int]:
    """As the lifter's last so many went, if those took about a week. Otherwise they are even."""
    dates = sorted({each.date for each in situation.training_days})[-sessions - 1 :]
    gaps = [(later - earlier).days for earlier, later in pairwise(dates)]
    is_usual = len(gaps) == sessions and abs(sum(gaps) - WEEK_DAYS) <= 1
    return gaps if is_usual else even_gaps(sessions)


def forecast(
    situation: Situation, outlines: Sequence[Outline], gaps: Sequence[int] = ()
) -> list[CoachedWorkout]:
    """Each has the situation at its start. The first is now, unless today's training is done."""
    if not outlines:
        return []
    gaps = gaps or usual_gaps(situation, len(outlines))
    waits = islice(cycle(gaps), len(outlines)) if situation.done_for_today else (0, *gaps)
    now, log, sessions = situation.recovery.at, list(situation.workouts), []
    for outline, days in zip(outlines, accumulate(waits), strict=False):
        at, today = now + timedelta(days), situation.today + timedelta(days)
        then = situation
        if days:
            recovery = calculate_recovery(log, at, situation.profile)
            then = replace(situation, recovery=recovery, today=today)
        sessions.append(coached := coach_workout(then, outline))
        log.append(LoggedWorkout(at, today, tuple(coached.check.entries)))
    return sessions
