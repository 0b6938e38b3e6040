"""A lifter who builds a week and then follows Today: how much of the plan do they get?"""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from pathlib import Path
from random import Random
from statistics import fmean

from benchmarks.follow import account
from benchmarks.follow.advisers import Freshset
from benchmarks.follow.lifter import Lifter
from benchmarks.follow.run import WEEKS, days_a_week, follow, weekly_sets
from training.log.history.weekly_sets import planned_sets
from training.log.week_answers import SIZE, Answers

MODELS = ("volume", "effort")
EVERY_NTH_LOG = 4
ENOUGH = 0.85


def least_shares(number: int, file: Path, unit: str) -> dict[str, float]:
    """By model, the share of its planned sets that the worst served muscle gets."""
    from recommendations.state import read_situation
    from recommendations.week.builder import build_week
    from recommendations.week.store import save_week

    shares = {}
    with account.imported(file, unit) as (athlete, log):
        answers = Answers(SIZE, days_a_week(log), 60)
        start = log[-1].started_at + timedelta(days=2)
        for model in MODELS:
            lifter = Lifter(Random(number))
            lifter.learn(log)
            with account.client_of(athlete) as client:
                week = build_week(read_situation(athlete, start, model), answers)
                save_week(athlete, answers, week)
                query = {"whole": "true", "model": model}
                freshset = Freshset(client, query, account.lifts_of(athlete))
                run = follow(freshset, lifter, start, answers.days)
            exercises = (each for session in run.sessions for each in session.exercises)
            done = weekly_sets(
                ((e.lift, sum(s.is_working for s in e.sets)) for e in exercises), WEEKS
            )
            planned = planned_sets(slot for day in week.days for slot in day.slots)
            shares[model] = min(done[muscle] / sets for muscle, sets in planned.items() if sets)
    return shares


def table(results: Sequence[dict[str, float]]) -> Iterator[str]:
    yield f"\n{len(results)} lifters on a built week, simulated\n"
    yield f"| Model | Every muscle gets {ENOUGH:.0%} | Worst served muscle: mean | Least |"
    yield "|---|---|---|---|"
    for model in MODELS:
        shares = [each[model] for each in results]
        served = f"{sum(share >= ENOUGH for share in shares)} of {len(shares)} lifters"
        yield f"| `{model}` | {served} | {fmean(shares):.0%} | {min(shares):.0%} |"
