"""The share of sets whose exercise is recognised: `python -m benchmarks.names FOLDER`.

FOLDER holds exports and an expected.tsv with the columns `file` and `unit`.
Exits with 1 if the target is missed.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from random import Random
from time import perf_counter

from benchmarks.exports import parsed_logs
from training.exchange.values import ParsedLog
from training.library.names import NameIndex
from training.library.shipped import shipped_lifts

TARGET = 0.96
AUDIT_SIZE = 300


def sets_by_name(log: ParsedLog) -> Counter[str]:
    return Counter(e.name for workout in log.workouts for e in workout.entries for _ in e.sets)


def print_audit(index: NameIndex, names: Counter[str], seed: int) -> None:
    mapped = [(name, lift) for name in sorted(names) if (lift := index.match(name))]
    for name, lift in Random(seed).sample(mapped, min(AUDIT_SIZE, len(mapped))):
        print(name, lift.name, lift.main_muscle or "none", sep="\t")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--audit", action="store_true", help="print a sample of mapped names")
    parser.add_argument("--seed", type=int, default=1, help="of that sample")
    options = parser.parse_args()

    files = {name: sets_by_name(log) for name, log in parsed_logs(options.folder)}
    everything = sum(files.values(), Counter[str]())
    lifts = shipped_lifts()
    start = perf_counter()
    index = NameIndex(lifts)
    milliseconds = (perf_counter() - start) * 1000
    if options.audit:
        print_audit(index, everything, options.seed)
        return 0

    mapped = {name for name in everything if index.match(name)}
    shares = {
        label: sum(sets[name] for name in mapped) / sets.total()
        for label, sets in (files | {"all": everything}).items()
    }
    for label, share in shares.items():
        print(f"{label:24}{share:7.1%}")
    print(f"{everything.total():,} sets; {len(mapped):,} of {len(everything):,} names mapped")
    print(f"Index of {len(lifts)} exercises built in {milliseconds:.0f} ms")
    return int(shares["all"] < TARGET)


if __name__ == "__main__":
    sys.exit(main())
