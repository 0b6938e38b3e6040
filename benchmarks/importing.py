"""Times whole import and export commands: `python -m benchmarks.importing`. Needs Unix.

Exits with 1 if a target is missed.
"""

import os
import platform
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import NamedTuple

from benchmarks.rig import run, spawn
from training.library.shipped import shipped_lifts

ROWS = 23_709  # the longest real export that we know
TARGET_SECONDS = 4
TARGET_MB = 500
TARGET_LOCK_SECONDS = 1
PROBE_SECONDS = 0.01
SETS_PER_EXERCISE, SETS_PER_WORKOUT = 4, 20
MAXRSS_PER_MB = 10**6 if sys.platform == "darwin" else 10**3


def strong_lines(rows: int) -> Iterator[str]:
    random = Random(0)
    names = [lift.name for lift in shipped_lifts()][:150]
    yield "Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps,Distance,Seconds,RPE\n"
    for row in range(rows):
        day = date(2025, 1, 1) - timedelta(days=(rows - 1) // SETS_PER_WORKOUT)
        day += timedelta(days=row // SETS_PER_WORKOUT)
        name = names[row // SETS_PER_EXERCISE % len(names)]
        figures = f"{random.randint(4, 60) * 2.5},{random.randint(3, 15)}"
        order = row % SETS_PER_EXERCISE + 1
        yield f'{day} 18:00:00,Evening,1h 5m,"{name}",{order},{figures},0,0,\n'


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # at the peak
    lock_seconds: float  # the longest that another write would have waited


def measure(folder: Path, *arguments: str) -> Cost:
    """Runs a command on the SQLite database in that folder, and tries its write lock meanwhile."""
    start = last_free = perf_counter()
    process, longest = spawn(folder, *arguments), 0.0
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        if is_locked(folder):
            longest = max(longest, perf_counter() - last_free)
        else:
            last_free = perf_counter()
        sleep(PROBE_SECONDS)
    _, status, usage = ended
    if status:
        sys.exit(f"{arguments[0]} failed.")
    cpu_seconds = usage.ru_utime + usage.ru_stime
    return Cost(perf_counter() - start, cpu_seconds, usage.ru_maxrss / MAXRSS_PER_MB, longest)


def is_locked(folder: Path) -> bool:
    """Whether some process holds the write lock."""
    try:
        with closing(sqlite3.connect(folder / "freshset.sqlite3", timeout=0)) as database:
            database.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        if "locked" not in str(error):
            raise
        return True
    return False


def main() -> int:
    print(f"Python {platform.python_version()}, {platform.machine()}")
    missed = False
    for times in (1, 10):
        with TemporaryDirectory() as folder:
            file = Path(folder, "strong.csv")
            file.write_text("".join(strong_lines(ROWS * times)), encoding="utf-8")
            run(Path(folder), "add_user", "ada")
            run(Path(folder), "prepare")  # as a server would have, which changes how SQLite commits
            for command in (["import_log", str(file), "--unit=kg"], ["export_log"]):
                cost = measure(Path(folder), *command, "--user=ada")
                most, most_locked = TARGET_SECONDS * times, TARGET_LOCK_SECONDS * times
                met = cost.seconds < most and cost.lock_seconds < most_locked
                met &= cost.megabytes < TARGET_MB
                missed |= not met
                print(
                    f"{ROWS * times:7,} rows, {command[0]} {cost.seconds:5.1f} s "
                    f"({cost.cpu_seconds:.1f} s of CPU), {cost.megabytes:4.0f} MB, "
                    f"write lock {cost.lock_seconds:.2f} s  (< {most} s, {TARGET_MB} MB, "
                    f"{most_locked} s: {'met' if met else 'MISSED'})"
                )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
