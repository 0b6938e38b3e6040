"""A beginner with no log on a programme, who finds each weight and spends a week in a hotel."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from io import StringIO
from random import Random
from typing import Any

from django.core.management import call_command

from benchmarks.follow import account
from benchmarks.follow.advisers import Exercise, Freshset, Session
from benchmarks.follow.lifter import Lifter
from benchmarks.follow.run import WEEKDAYS, Run

PROGRAMMES = ("dumbbell-full-body", "5x5")
BEGINNERS, WEEKS, HOTEL_WEEK, HOTEL_KG = 4, 7, 4, 12
START = datetime(2025, 1, 6, 18, tzinfo=UTC)
BY_SESSION, MOST_SPARE = 4, 6
EASY_FROM, HARD_UNDER = 4, 1  # reps to spare
EASY, RIGHT, HARD = 6, 8, 9.5
# As loads in kilograms, so of both dumbbells. The first four are given; the rest are in proportion.
MAXIMA = {
    "back-squat": 70,
    "barbell-bench-press": 55,
    "deadlift": 95,
    "goblet-squat": 40,
    "barbell-overhead-press": 35,
    "barbell-row": 50,
    "dumbbell-bench-press": 44,
    "dumbbell-romanian-deadlift": 60,
    "dumbbell-shoulder-press": 30,
    "dumbbell-row": 26,
    "bent-over-dumbbell-row": 42,
}


def begun(slug: str, seed: int) -> Run:
    from training.equipment.gyms import switch_to

    with account.forgotten(), account.client_of(athlete := account.new_athlete()) as client:
        call_command("programme", "--user", athlete.username, "--start", slug, stdout=StringIO())
        freshset = Freshset(client, {"whole": "true"}, account.lifts_of(athlete))
        lifter = Lifter(Random(seed), gain=0.35, maxima=dict(MAXIMA))
        sessions, home = [], athlete.gyms.get()
        for week in range(WEEKS):
            if week == HOTEL_WEEK:
                account.move_to_dumbbells(athlete, HOTEL_KG, {})
            elif week == HOTEL_WEEK + 1:
                switch_to(home)
            for weekday in WEEKDAYS[3]:
                session = freshset.ask(START + timedelta(weeks=week, days=weekday))
                for exercise in session.exercises:
                    _set_by_set(freshset, lifter, session, exercise, week + weekday / 7)
                freshset.tell(session)
                sessions.append(session)
    return Run(lifter, START, sessions)


def _set_by_set(
    freshset: Freshset, lifter: Lifter, session: Session, exercise: Exercise, week: float
) -> None:
    """After each set the lifter says how it felt, and asks what is left."""
    left = [each for each in exercise.sets if each.is_working]
    while left:
        [attempt] = lifter.attempt(exercise.lift, left[:1], week)
        spare = attempt.most_reps - attempt.made.reps
        feeling = EASY if spare >= EASY_FROM else HARD if spare < HARD_UNDER else RIGHT
        made = replace(attempt.made, rpe=feeling if attempt.effort else None)
        exercise.attempts.append(attempt._replace(made=made))
        is_searching = exercise.note.startswith("Finding")
        left = freshset.sets_left(session, exercise) if is_searching else left[1:]


def table(runs: dict[str, list[Run]]) -> Iterator[str]:
    yield f"\n{BEGINNERS} beginners on each programme, simulated\n"
    yield "| | Found by session 4 | Most reps to spare then | Sets missed | After the hotel |"
    yield "|---|---|---|---|---|"
    for slug, of_programme in runs.items():
        lifts = [times for run in of_programme for times in _times(run).values()]
        spare = [_spare(times[BY_SESSION - 1][1]) for times in lifts]
        attempts = [a for times in lifts for _, each in times for a in each.attempts]
        missed = sum(a.asked.reps - a.made.reps >= 2 for a in attempts) / len(attempts)
        changes = [_top(times, after=True) / _top(times, after=False) - 1 for times in lifts]
        found = f"{sum(each <= MOST_SPARE for each in spare)} of {len(spare)} lifts"
        change = f"{min(changes):+.0%} to {max(changes):+.0%}"
        yield f"| `{slug}` | {found} | {max(spare)} | {missed:.1%} | {change} |"


def _times(run: Run) -> dict[str, list[tuple[int, Exercise]]]:
    """Each time outside the hotel, with its week, of the lifts whose strength is known."""
    times = defaultdict[str, list[Any]](list)
    for session in run.sessions:
        for each in session.exercises:
            if each.lift.slug in MAXIMA and run.week_of(session) != HOTEL_WEEK:
                times[each.lift.slug].append((run.week_of(session), each))
    return times


def _spare(exercise: Exercise) -> int:
    return min(each.most_reps - each.asked.reps for each in exercise.attempts)


def _top(times: list[tuple[int, Exercise]], after: bool) -> float:
    """Of the last session before the hotel, or the first after it."""
    before = sum(week < HOTEL_WEEK for week, _ in times)
    return max(each.weight_kg for each in times[before - 1 + after][1].sets)
