"""What real logs say about the recovery models: `python -m benchmarks.evidence FOLDER`.

FOLDER is as for benchmarks.exports. Each file counts as one lifter, and each lifter counts once.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from math import log
from pathlib import Path
from random import Random
from statistics import fmean, quantiles

from benchmarks.exports import lifters
from recovery.algorithm import GREEN_FROM
from recovery.effort import EFFORT
from recovery.evaluation.backtest import FEWEST_CASES, JUST_BEFORE, RETRAINED_FROM, Replay, backtest
from recovery.evaluation.hard_sets import hard_sets
from recovery.personal import Profile
from recovery.volume import VOLUME
from training.library.lift import Lift
from training.log.values import LoggedWorkout

PROFILES = {model.name: Profile(model) for model in (VOLUME, EFFORT)}
NEIGHBOURS = 3  # sessions of the same lift on each side, so that steady progress cancels out
NEARBY = timedelta(weeks=6)
LARGEST_CHANGE = log(1.5)  # beyond it lies another machine or a typo, not fatigue
SHORT_REST_DAYS = 2
RESAMPLES = 2000

Log = Sequence[LoggedWorkout]


@dataclass(frozen=True)
class Attempt:
    """One lift in one workout."""

    workout: LoggedWorkout
    muscle: str  # its main one
    strength: float  # the logarithm of its best estimated 1RM
    days_rested: int | None  # since the muscle last had a hard set as a primary
    sets_before: int  # hard sets for the muscle earlier in this workout


def attempts_by_lift(workouts: Log) -> dict[Lift, list[Attempt]]:
    attempts = defaultdict(list)
    last_trained: dict[str, date] = {}
    for workout in workouts:
        for lift, (position, best) in _bests(workout).items():
            muscle = lift.main_muscle
            days = (workout.date - last_trained[muscle]).days if muscle in last_trained else None
            before = hard_sets(replace(workout, entries=workout.entries[:position]))[muscle]
            attempts[lift].append(Attempt(workout, muscle, log(best), days, before))
        last_trained |= dict.fromkeys(+hard_sets(workout), workout.date)
    return attempts


def _bests(workout: LoggedWorkout) -> dict[Lift, tuple[int, float]]:
    """Where each loaded lift first comes, and its best estimated 1RM."""
    bests: dict[Lift, tuple[int, float]] = {}
    for position, entry in enumerate(workout.entries):
        working = (done for done in entry.working_sets if done.reps)
        best = max(map(entry.estimated_1rm, working), default=0)
        if entry.lift and entry.engaged and best:
            first, so_far = bests.get(entry.lift, (position, 0))
            bests[entry.lift] = (first, max(best, so_far))
    return bests


def changes(attempts: list[Attempt]) -> Iterator[tuple[Attempt, float]]:
    """Each attempt's strength against the sessions around it."""
    for index, attempt in enumerate(attempts):
        earlier = attempts[max(0, index - NEIGHBOURS) : index]
        later = attempts[index + 1 : index + 1 + NEIGHBOURS]
        around = [
            other.strength
            for pair in zip(reversed(earlier), later, strict=False)
            if all(abs(other.workout.date - attempt.workout.date) <= NEARBY for other in pair)
            for other in pair
        ]
        if around and abs(change := attempt.strength - fmean(around)) <= LARGEST_CHANGE:
            yield attempt, change


def differences(workouts: Log) -> dict[str, float | None]:
    """For each way of calling a muscle tired: strength when it was, less strength when not."""
    replays = {name: Replay(workouts, profile) for name, profile in PROFILES.items()}
    groups: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    for attempts in attempts_by_lift(workouts).values():
        for attempt, change in changes(attempts):
            for label, tired in _verdicts(attempt, replays).items():
                groups[label][tired].append(change)
    return {
        label: fmean(tired) - fmean(fresh) if min(len(tired), len(fresh)) >= FEWEST_CASES else None
        for label, (fresh, tired) in groups.items()
    }


def _verdicts(attempt: Attempt, replays: Mapping[str, Replay]) -> dict[str, bool]:
    at, muscle, days = attempt.workout.start_utc - JUST_BEFORE, attempt.muscle, attempt.days_rested
    return {
        f"not green under {name}": replay.percents(at, [muscle])[muscle] < GREEN_FROM
        for name, replay in replays.items()
    } | {
        f"trained within {SHORT_REST_DAYS} days": days is not None and days <= SHORT_REST_DAYS,
        f"{RETRAINED_FROM}+ hard sets earlier in the workout": attempt.sets_before
        >= RETRAINED_FROM,
    }


def interval(values: list[float]) -> tuple[float, float]:
    """The 95% bootstrap interval of the mean."""
    random = Random(1)
    means = [fmean(random.choices(values, k=len(values))) for _ in range(RESAMPLES)]
    low, *_, high = quantiles(means, n=40)
    return low, high


def _columns(rows: Sequence[Mapping[str, float | None]]) -> dict[str, list[float]]:
    columns = defaultdict(list)
    for row in rows:
        for label, value in row.items():
            if value is not None:
                columns[label].append(value)
    return columns


def _print(title: str, rows: Sequence[Mapping[str, float | None]], style: str) -> None:
    print(f"\n{title}: mean over lifters (95% interval)")
    for label, values in _columns(rows).items():
        mean, (low, high) = fmean(values), interval(values)
        print(f"{label:40}{mean:8{style}} ({low:{style}} to {high:{style}}), {len(values)} lifters")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    logs = [workouts for _, workouts in lifters(parser.parse_args().folder)]
    print(f"{len(logs)} files, {sum(map(len, logs)):,} workouts")
    for name, profile in PROFILES.items():
        _print(name, [backtest(workouts, profile).shares for workouts in logs], ".1%")
    _print(
        "Change in strength, by state of the main muscle",
        [differences(each) for each in logs],
        ".2%",
    )


if __name__ == "__main__":
    main()
