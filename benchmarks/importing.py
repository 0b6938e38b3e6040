"""Times whole import and export commands: `python -m benchmarks.importing`. Needs Unix.

Exits with 1 if a target is missed.
"""

import os
import platform
import sys
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.rig import spawn
from training.library.shipped import shipped_lifts

ROWS = 23_709  # the longest real export that we know
TARGET_SECONDS = 4
TARGET_MB = 500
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


def measure(folder: str, *arguments: str) -> tuple[float, float]:
    """A command's seconds and peak megabytes, on a SQLite database in that folder."""
    start = perf_counter()
    process = spawn(Path(folder), *arguments)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments[0]} failed.")
    return perf_counter() - start, usage.ru_maxrss / MAXRSS_PER_MB


def main() -> int:
    print(f"Python {platform.python_version()}, {platform.machine()}")
    missed = False
    for times in (1, 10):
        with TemporaryDirectory() as folder:
            file = Path(folder, "strong.csv")
            file.write_text("".join(strong_lines(ROWS * times)), encoding="utf-8")
            measure(folder, "add_user", "ada")
            for command in (["import_log", str(file), "--unit=kg"], ["export_log"]):
                seconds, megabytes = measure(folder, *command, "--user=ada")
                met = seconds < TARGET_SECONDS * times and megabytes < TARGET_MB
                missed |= not met
                print(
                    f"{ROWS * times:7,} rows, {command[0]} {seconds:5.1f} s {megabytes:4.0f} MB  "
                    f"(< {TARGET_SECONDS * times} s, {TARGET_MB} MB: {'met' if met else 'MISSED'})"
                )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
