"""What comes of following the advice for 12 weeks: `python -m benchmarks.follow FOLDER`.

FOLDER is as for benchmarks.exports. Each log is imported, and then continued through the public API
by a simulated lifter. `--only` names scenarios, and `--transcripts` writes down every session.
"""

import argparse
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from itertools import repeat
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory

from benchmarks.exports import listed
from benchmarks.follow import account, beginner, built
from benchmarks.follow.advisers import Adviser, Baseline, Freshset
from benchmarks.follow.lifter import Lifter
from benchmarks.follow.run import Run, Scores, days_a_week, follow, score, transcript, usual_weeks
from benchmarks.follow.scenarios import SCENARIOS, Scenario

FEWEST_WORKOUTS = 10  # in a log's last six weeks
CHOICES = [*SCENARIOS, "beginner", "built"]
MEASURES = {
    "Sank": "Lifts that sank",
    "Right": "Hardest sets right",
    "Missed": "Sets missed",
    "Starved": "Lifters starved",
}


def continued(
    number: int, file: Path, unit: str, scenarios: Sequence[Scenario], transcripts: Path | None
) -> dict[str, Scores]:
    """The scores of one log, by scenario."""
    results: dict[str, Scores] = {}
    with account.imported(file, unit) as (athlete, log):
        for scenario in scenarios if log and len(usual_weeks(log)) >= FEWEST_WORKOUTS else ():
            lifter = Lifter(
                Random(number), scenario.gain, scenario.curve, gives_rpe=number % 2 == 0
            )
            lifter.learn(log)
            with account.client_of(athlete, scenario.is_at_home) as client:
                freshset = Freshset(client, scenario.query, account.lifts_of(athlete))
                adviser: Adviser = freshset if scenario.query else Baseline(log, lifter)
                start = log[-1].started_at + timedelta(days=2)
                run = follow(adviser, lifter, start, days_a_week(log), scenario.weeks_off)
            score(run, log, results.setdefault(scenario.key, defaultdict(list)))
            if transcripts:
                name = f"{scenario.key}-{file.parent.name}-{file.stem}.txt"
                (transcripts / name).write_text(transcript(run), encoding="utf-8")
    return results


def beginners(pool: ProcessPoolExecutor, transcripts: Path | None) -> dict[str, list[Run]]:
    seeds = range(beginner.BEGINNERS)
    runs = {
        slug: list(pool.map(beginner.begun, repeat(slug), seeds)) for slug in beginner.PROGRAMMES
    }
    if transcripts:
        for slug, (first, *_) in runs.items():
            (transcripts / f"beginner-{slug}.txt").write_text(transcript(first), encoding="utf-8")
    return runs


def table(results: Sequence[dict[str, Scores]], scenarios: Sequence[Scenario]) -> Iterator[str]:
    yield f"{len(results)} lifters, simulated\n"
    yield f"| | {' | '.join(MEASURES.values())} |\n|---|{'---|' * len(MEASURES)}"
    for scenario in scenarios:
        pooled = ([x for each in results for x in each[scenario.key][name]] for name in MEASURES)
        yield f"| {scenario.name} | {' | '.join(f'{fmean(each):.1%}' for each in pooled)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=CHOICES, default=CHOICES)
    parser.add_argument("--transcripts", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    scenarios = [SCENARIOS[key] for key in options.only if key in SCENARIOS]
    if options.transcripts:
        options.transcripts.mkdir(parents=True, exist_ok=True)
    with (
        TemporaryDirectory() as scratch,
        ProcessPoolExecutor(os.cpu_count(), None, account.set_up, (scratch,)) as pool,
    ):
        runs = [
            pool.submit(
                continued, number, options.folder / file, unit, scenarios, options.transcripts
            )
            for number, (file, unit) in enumerate(listed(options.folder) if scenarios else ())
        ]
        if scenarios:
            print(*table([found for run in runs if (found := run.result())], scenarios), sep="\n")
        if "beginner" in options.only:
            print(*beginner.table(beginners(pool, options.transcripts)), sep="\n")
        if "built" in options.only:
            files = list(enumerate(listed(options.folder)))[:: built.EVERY_NTH_LOG]
            weeks = [
                pool.submit(built.least_shares, n, options.folder / f, u) for n, (f, u) in files
            ]
            print(*built.table([each.result() for each in weeks]), sep="\n")


if __name__ == "__main__":
    main()
