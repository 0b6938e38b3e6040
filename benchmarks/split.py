"""Whether the plan offers what lifters then did: `python -m benchmarks.split FOLDER`.

FOLDER is as for benchmarks.exports.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from benchmarks.exports import lifters
from benchmarks.plans import MODELS, Log, situation_at
from recommendations.plan.build import Plan, Planner, request_for
from recovery.fatigue_model import Model
from training.log.split.grouping import lifts_of
from training.log.values import LoggedWorkout

WORKOUTS = 40  # of each log, evenly spread
FEWEST_BEFORE = 8
OFFERS = 3


def overlap(plan: Plan, workout: LoggedWorkout) -> float:
    """The F1 of the exercises offered, against those done."""
    offered, done = {pick.slot.lift for pick in plan.picks}, set(lifts_of(workout))
    return 2 * len(offered & done) / (len(offered) + len(done))


def overlaps(log: Log, model: Model) -> Iterator[tuple[float, float]]:
    """Of the first offer and of the best of three, just before each workout."""
    workouts = [workout for workout in log if workout.is_real][FEWEST_BEFORE:]
    for workout in workouts[:: len(workouts) // WORKOUTS + 1]:
        planner, wanted = (
            Planner(situation_at(log, workout.started_at, model), ()),
            request_for(None),
        )
        plan = planner.plan(wanted)
        others = (planner.plan(replace(wanted, day=o.day.key)) for o in plan.others[: OFFERS - 1])
        found = [overlap(each, workout) for each in (plan, *others)]
        yield found[0], max(found)


def figures(logs: Sequence[Log], model: Model) -> tuple[float, float]:
    """Means over the lifters."""
    by_lifter = [found for log in logs if (found := list(overlaps(log, model)))]
    first, best = (fmean(fmean(each[i] for each in found) for found in by_lifter) for i in (0, 1))
    return first, best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    logs = [log for _, log in lifters(parser.parse_args().folder)]
    print("| Model | Logs | First offer | Best of three |\n|---|---|---|---|")
    for model in MODELS:
        for name, sample in (("Tuned on", logs[::2]), ("Held out", logs[1::2])):
            first, best = figures(sample, model)
            print(f"| `{model.name}` | {name} | {first:.1%} | {best:.1%} |")


if __name__ == "__main__":
    main()
