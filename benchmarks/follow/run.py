"""Twelve weeks of one lifter, and the figures of many."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from benchmarks.follow.advisers import Adviser, Session
from benchmarks.follow.lifter import Lifter
from training.library.lift import Lift
from training.log.values import LoggedWorkout

WEEKS, SETTLED_FROM = 12, 4  # weeks count from 0
USUAL_WEEKS = 6  # of the real log, which say how often and how much the lifter trained
WEEKDAYS = {2: (0, 3), 3: (0, 2, 4), 4: (0, 1, 3, 4), 5: (0, 1, 2, 4, 5), 6: (0, 1, 2, 3, 4, 5)}
MUSCLES = (
    "chest",
    "side-delts",
    "triceps",
    "biceps",
    "lats",
    "rhomboids",
    "quads",
    "hamstrings",
    "glutes",
)
TRAINED_FROM, ENOUGH_SETS, STARVED_UNDER = 5, 10, 0.6

Scores = defaultdict[str, list[bool]]


@dataclass(frozen=True)
class Run:
    lifter: Lifter
    start: datetime
    sessions: list[Session]
    weeks_off: Sequence[int] = ()

    def week_of(self, session: Session) -> int:
        return (session.at - self.start).days // 7


def usual_weeks(log: Sequence[LoggedWorkout]) -> list[LoggedWorkout]:
    return [w for w in log if w.is_real and (log[-1].date - w.date).days < 7 * USUAL_WEEKS]


def days_a_week(log: Sequence[LoggedWorkout]) -> int:
    return min(max(round(len(usual_weeks(log)) / USUAL_WEEKS), min(WEEKDAYS)), max(WEEKDAYS))


def follow(
    adviser: Adviser, lifter: Lifter, start: datetime, days: int, weeks_off: Sequence[int] = ()
) -> Run:
    sessions = []
    for week in (week for week in range(WEEKS) if week not in weeks_off):
        for weekday in WEEKDAYS[days]:
            session = adviser.ask(start + timedelta(weeks=week, days=weekday))
            for each in session.exercises:
                each.attempts = lifter.attempt(each.lift, each.sets, week + weekday / 7)
            if session.exercises:
                adviser.tell(session)
            sessions.append(session)
    return Run(lifter, start, sessions, weeks_off)


def weekly_sets(exercises: Iterable[tuple[Lift, int]], weeks: int) -> dict[str, float]:
    totals = defaultdict[str, float](float)
    for lift, sets in exercises:
        for muscle, share in lift.set_shares.items():
            totals[muscle] += sets * share / weeks
    return totals


def starved_muscles(run: Run, log: Sequence[LoggedWorkout]) -> list[str]:
    entries = (e for workout in usual_weeks(log) for e in workout.entries)
    had = weekly_sets(((e.lift, len(e.working_sets)) for e in entries if e.lift), USUAL_WEEKS)
    settled = (e for s in run.sessions if run.week_of(s) >= SETTLED_FROM for e in s.exercises)
    done = ((each.lift, sum(s.is_working for s in each.sets)) for each in settled)
    gets = weekly_sets(done, WEEKS - SETTLED_FROM - len(run.weeks_off))
    return [
        muscle
        for muscle in MUSCLES
        if had[muscle] >= TRAINED_FROM
        if gets[muscle] < STARVED_UNDER * min(had[muscle], ENOUGH_SETS)
    ]


def score(run: Run, log: Sequence[LoggedWorkout], scores: Scores) -> None:
    """Of the lifts that the real log has, since only their strength is known."""
    own_reps, last_reps = run.lifter.own_reps, {}
    for session in run.sessions:
        for each in session.exercises:
            attempts = [attempt for attempt in each.attempts if attempt.effort]
            if not attempts or each.lift.slug not in own_reps:
                continue
            hardest = max(attempts, key=lambda attempt: attempt.effort)
            last_reps[each.lift.slug] = hardest.asked.reps
            scores["Missed"] += [a.asked.reps - a.made.reps >= 2 for a in attempts]
            if run.week_of(session) >= SETTLED_FROM:
                scores["Right"].append(-1 <= hardest.most_reps - hardest.asked.reps <= 4)
    scores["Sank"] += [reps < 2 / 3 * own_reps[slug] for slug, reps in last_reps.items()]
    scores["Starved"].append(bool(starved_muscles(run, log)))


def transcript(run: Run) -> str:
    lines = []
    for session in run.sessions:
        lines.append(f"Week {run.week_of(session) + 1}, {session.at:%a}: {session.name}")
        for each in session.exercises:
            sets = " ".join(
                f"{a.asked.weight:g}x{a.asked.reps or a.asked.seconds}"
                + (f"[{a.most_reps - a.asked.reps:+d}]" if a.effort else "")
                for a in each.attempts
                if a.asked.is_working
            )
            lines.append(f"  {each.lift.name} ({each.prescription}): {sets}. {each.note}")
    return "\n".join(lines)
