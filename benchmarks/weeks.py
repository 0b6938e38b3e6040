"""What arranging a built week gains, on real logs: `python -m benchmarks.weeks FOLDER`.

FOLDER is as for benchmarks.exports. Each week is built two days after a log's last workout.
"""

import argparse
import gc
from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path
from random import Random
from statistics import fmean, median
from time import process_time

from benchmarks.exports import lifters
from benchmarks.plans import FEWEST_WORKOUTS, MODELS, situation_at
from recommendations.situation import Situation
from recommendations.week.builder import build_week
from recommendations.week.forecast import even_gaps, forecast
from training.log.outline import Outline
from training.log.week_answers import SIZE, Answers

DAYS = (3, 4, 5, 6)


def score_and_warnings(situation: Situation, days: Sequence[Outline]) -> tuple[float, int]:
    """Of the second week, which meets the fatigue of the first."""
    sessions = forecast(situation, [*days, *days], 2 * even_gaps(len(days)))[len(days) :]
    slots = [slot for session in sessions for slot in session.slots]
    return fmean(slot.item.exact_score for slot in slots), sum(bool(s.caution) for s in slots)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    logs = [log for _, log in lifters(parser.parse_args().folder) if len(log) >= FEWEST_WORKOUTS]
    gc.freeze()  # or a collection over all the logs would be timed too
    random, times = Random(1), []
    print(
        f"{len(logs)} logs\n\n| Model | Order | Mean score | Warnings a week |\n|---|---|---|---|"
    )
    for model in MODELS:
        orders: dict[str, list[tuple[float, int]]] = {"Chosen": [], "Random": []}
        for log in logs:
            situation = situation_at(log, log[-1].started_at + timedelta(days=2), model)
            for count in DAYS:
                start = process_time()
                days = build_week(situation, Answers(SIZE, count, 60)).days
                times.append(1000 * (process_time() - start))
                orders["Chosen"].append(score_and_warnings(situation, days))
                orders["Random"].append(
                    score_and_warnings(situation, random.sample(days, len(days)))
                )
        for order, weeks in orders.items():
            score, warnings = map(fmean, zip(*weeks, strict=True))
            print(f"| `{model.name}` | {order} | {score:.1f} | {warnings:.2f} |")
    print(f"\nBuilding took {median(times):.0f} ms at the median, and {max(times):.0f} ms at most.")


if __name__ == "__main__":
    main()
