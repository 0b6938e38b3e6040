"""The coach, replayed over real logs in time order: `python -m benchmarks.coach FOLDER`.

FOLDER is as for benchmarks.exports. `--fit` first fits what each sign is worth on every other
lifter, and writes worths.toml. The figures are for the lifters that it does not see.
"""

import argparse
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from pathlib import Path
from statistics import fmean, quantiles
from time import process_time

from benchmarks.exports import lifters
from benchmarks.fit import Case, fitted
from recommendations.coach import Advice, Coach, Task, advise
from recommendations.coach.next_sets import chips
from recommendations.coach.past.sessions import target_of
from recovery.algorithm import calculate_recovery
from training.common.epley import one_rep_max
from training.common.units import to_kg
from training.log.history.last_time import history_of
from training.log.outline import Slot
from training.log.values import LOOKBACK, LoggedEntry, LoggedSet, LoggedWorkout, repeats_of

WORKOUTS = 60  # of each lifter, evenly spread
RECKLESS_WITHIN = timedelta(weeks=12)
RECKLESS_SHARE, RECKLESS_KG = 1.1, 3.5
SAME_KG = 0.06

Log = Sequence[LoggedWorkout]
Lifted = tuple[float, int]  # kilograms as entered, and reps


@dataclass(frozen=True)
class Day:
    """One exercise with weights and reps, done within the last 12 weeks too, on a real day."""

    coach: Coach
    task: Task
    entry: LoggedEntry
    earlier: list[LoggedEntry]  # those 12 weeks, oldest first

    def advice_before(self, place: int) -> Advice:
        return advise(self.coach, replace(self.task, done=self.entry.sets[:place]))

    @property
    def working_places(self) -> list[int]:
        return [place for place, done in enumerate(self.entry.sets) if done.is_working]


def workouts_of(log: Log) -> Iterator[list[Day]]:
    starts = [workout.started_at for workout in log]
    for workout in log[:: -(-len(log) // WORKOUTS)]:
        at = workout.started_at
        past = log[bisect_left(starts, at - LOOKBACK) : bisect_left(starts, at)]
        history = history_of(past)
        coach = Coach(history, workout.date, calculate_recovery(past, at).percents)
        days, repeats = [], repeats_of(entry.key for entry in workout.entries)
        for entry, repeat in zip(workout.entries, repeats, strict=True):
            times = history.get(entry.key, [])
            earlier = [t.entry for t in times if workout.date - t.date <= RECKLESS_WITHIN]
            earlier = [each for each in earlier if _is_weights_and_reps(each)]
            if entry.lift and earlier and _is_weights_and_reps(entry):
                task = Task(Slot(entry.lift), tuple(times), workout.title, repeat=repeat)
                days.append(Day(coach, task, entry, earlier))
        yield days


def _is_weights_and_reps(entry: LoggedEntry) -> bool:
    is_loaded = entry.lift and entry.engaged and entry.lift.loading == "weight"
    sets = entry.working_sets
    return bool(is_loaded and sets and all(done.reps and done.weight_kg > 0 for done in sets))


def lifted(sets: Sequence[LoggedSet]) -> list[Lifted]:
    return [(done.weight_kg, done.reps) for done in sets]


def ranked(sets: Sequence[Lifted]) -> list[float]:
    """Epley's estimates, hardest first."""
    return sorted((one_rep_max(kg, reps) for kg, reps in sets), reverse=True)


def is_reckless(asked: Sequence[Lifted], earlier: Sequence[LoggedEntry]) -> bool:
    sessions = [ranked(lifted(entry.working_sets)) for entry in earlier]
    for rank, estimate in enumerate(ranked(asked)):
        best = max(session[min(rank, len(session) - 1)] for session in sessions)
        if estimate > best * RECKLESS_SHARE and estimate > best + RECKLESS_KG:
            return True
    return False


def judge(day: Day, asked: Sequence[Lifted], scores: dict[str, list[bool]]) -> None:
    real, last = (ranked(lifted(each.working_sets)) for each in (day.entry, day.earlier[-1]))
    scores["Reckless"].append(is_reckless(asked, day.earlier))
    scores["Met"] += [did >= ask - SAME_KG for ask, did in zip(ranked(asked), real, strict=False)]
    heaviest = max(done.weight_kg for done in day.earlier[-1].working_sets)
    is_harder = sum(ranked(asked)[: len(last)]) > sum(last[: len(asked)]) + SAME_KG
    scores["Asks for more"].append(is_harder or max(asked)[0] > heaviest + SAME_KG)


def score_coach(day: Day, scores: dict[str, list[bool]]) -> None:
    advice = day.advice_before(0)
    judge(day, [(to_kg(t.weight, advice.unit), t.work) for t in advice.working], scores)
    for place in day.working_places:
        advice, done = day.advice_before(place), day.entry.sets[place]
        hits = [
            abs(to_kg(choice.weight, advice.unit) - done.weight_kg) < SAME_KG
            and done.reps in choice.work
            for choice in advice.choices()
        ]
        scores["One tap"].append(hits[0])
        scores["No keyboard"].append(any(hits))


def score_copying(day: Day, scores: dict[str, list[bool]]) -> None:
    last = lifted(day.earlier[-1].working_sets)
    judge(day, last, scores)
    for place, done in enumerate(lifted(day.entry.working_sets)):
        for name in ("One tap", "No keyboard"):
            scores[name].append(last[min(place, len(last) - 1)] == done)


def print_figures(logs: Sequence[Log]) -> None:
    workouts = [days for log in logs for days in workouts_of(log) if days]
    milliseconds = []
    for days in workouts:
        start = process_time()
        for day in days:
            advice = day.advice_before(0)
            for place in range(len(advice.sets)):
                advice.choices(place)
        milliseconds.append(1000 * (process_time() - start))
    coached, copied = defaultdict[str, list[bool]](list), defaultdict[str, list[bool]](list)
    for day in (day for days in workouts for day in days):
        score_coach(day, coached)
        score_copying(day, copied)
    exercises, sets = len(coached["Reckless"]), len(coached["One tap"])
    print(f"{len(logs)} lifters, {exercises:,} exercises, {sets:,} sets")
    print("| | Coach | Copying last time |\n|---|---|---|")
    for name, found in coached.items():
        print(f"| {name} | {fmean(found):.1%} | {fmean(copied[name]):.1%} |")
    cuts = quantiles(milliseconds, n=100)
    print(f"A workout's targets and choices: {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms")


def fit(logs: Sequence[Log]) -> None:
    cases: dict[str, list[Case]] = {"first": [], "later": [], "reps": []}
    for day in (day for log in logs for days in workouts_of(log) for day in days):
        for place in day.working_places:
            advice = day.advice_before(place)
            real = target_of(
                day.entry.sets[place], day.task.slot.lift, advice.unit, advice.scale.entry
            )
            model, done = advice.chips, advice.done
            cases["later" if done else "first"].append((model.weight_signs(done), real.weight))
            expected = model.expected_work(done, real.weight)
            cases["reps"].append((model.work_signs(done, real.weight, expected), real.work))
    lines = ["# What each sign in chips.py is worth. `python -m benchmarks.coach --fit` writes it."]
    for name, found in cases.items():
        chips.WORTHS[name] = fitted(found)
        lines += ["", f"[{name}]", *(f"{k} = {v}" for k, v in chips.WORTHS[name].items())]
    Path(chips.__file__).with_name("worths.toml").write_text("\n".join(lines) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--fit", action="store_true")
    options = parser.parse_args()
    logs = [log for _, log in lifters(options.folder)]
    if options.fit:
        fit(logs[::2])
    print_figures(logs[1::2])


if __name__ == "__main__":
    main()
