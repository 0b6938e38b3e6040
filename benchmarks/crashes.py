"""Kills Freshset with SIGKILL as it writes: `python -m benchmarks.crashes`. Needs Unix.

Exits with 1 if an acknowledged set is lost or an import is left half done.
"""

import shutil
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from urllib.error import HTTPError

from benchmarks.importing import ROWS, is_locked, strong_lines
from benchmarks.phone import Phone
from benchmarks.rig import PASSWORD, PATIENCE, doomed, run, serving, wait_for

ROUNDS = 20
WRITERS = 4
USER = "ada"
DATABASE, LOG = "freshset.sqlite3", "freshset.sqlite3-wal"
IMPORTED_TABLES = ("log_importbatch", "log_importkey", "log_workout", "log_entry", "log_set")


@dataclass(frozen=True)
class Crash:
    intact: bool
    mid_write: bool  # the kill came too early for a write that had been sent
    acknowledged: int = 0


def crash_server(folder: Path, sets: int) -> Crash:
    """Kills the server and its workers once they have acknowledged that many sets."""
    acknowledged: list[str] = []
    before = set(_column(folder, "SELECT id FROM log_set"))

    def keep_logging() -> None:
        try:
            while True:
                acknowledged.append(phone.log_set(entry))
        except HTTPError:
            raise  # an answer, so not the kill
        except (OSError, HTTPException):
            return

    with ThreadPoolExecutor() as pool, serving(folder) as (server, url):
        phone = Phone(url, USER, PASSWORD)
        entry = phone.start_exercise()
        writers = [pool.submit(keep_logging) for _ in range(WRITERS)]
        wait_for(lambda: len(acknowledged) >= sets, server)
        wait_for(lambda: is_locked(folder), server)
    for writer in writers:
        writer.result()
    stored = set(_column(folder, "SELECT id FROM log_set"))
    is_intact = _is_sound(folder) and stored >= {*acknowledged}
    return Crash(is_intact, len(stored - before) < len(acknowledged) + WRITERS, len(acknowledged))


def crash_import(folder: Path, file: Path, delay: float | None) -> Crash:
    """Kills an import that many seconds into its transaction; with None, as it writes its pages."""
    command = ("import_log", str(file), "--unit=kg", f"--user={USER}")
    run(folder, "prepare")
    before = _counts(folder)
    with doomed(folder, *command) as process:
        if delay is None:
            wait_for(lambda: _log_bytes(folder) > 0, process)
        else:
            wait_for(lambda: is_locked(folder), process)
            time.sleep(delay)
    after_kill, is_sound = _counts(folder), _is_sound(folder)
    run(folder, *command)
    whole = _counts(folder)
    is_complete = whole[-1] - before[-1] == len(file.read_bytes().splitlines()) - 1
    return Crash(is_sound and is_complete and after_kill in (before, whole), after_kill == before)


def _log_bytes(folder: Path) -> int:
    try:
        return (folder / LOG).stat().st_size
    except FileNotFoundError:
        return 0


def _column(folder: Path, query: str) -> list[object]:
    with closing(sqlite3.connect(folder / DATABASE, timeout=PATIENCE)) as database:
        return [row[0] for row in database.execute(query)]


def _counts(folder: Path) -> list[int]:
    return [len(_column(folder, f"SELECT id FROM {table}")) for table in IMPORTED_TABLES]


def _is_sound(folder: Path) -> bool:
    dangling = _column(folder, "PRAGMA foreign_key_check")
    return not dangling and _column(folder, "PRAGMA integrity_check") == ["ok"]


def _report(name: str, crashes: list[Crash]) -> bool:
    intact = sum(crash.intact for crash in crashes)
    mid_write = sum(crash.mid_write for crash in crashes)
    print(f"{name}: {len(crashes)} kills, {mid_write} cut a write short, {intact} intact")
    return intact == len(crashes)


def main() -> int:
    random = Random(0)
    with TemporaryDirectory() as scratch:
        folder, file = Path(scratch, "data"), Path(scratch, "strong.csv")
        file.write_text("".join(strong_lines(ROWS)), encoding="utf-8")
        run(folder, "add_user", USER)
        servers = [crash_server(folder, random.randint(10, 100)) for _ in range(ROUNDS)]
        sets = sum(crash.acknowledged for crash in servers)
        is_safe = _report(f"Server, {sets:,} acknowledged sets", servers)
        imports = []
        for number in range(ROUNDS):
            copy = shutil.copytree(folder, Path(scratch, f"import-{number}"))
            imports.append(crash_import(copy, file, random.uniform(0, 0.3) if number % 2 else None))
        is_safe &= _report(f"Import of {ROWS:,} rows", imports)
    return int(not is_safe)


if __name__ == "__main__":
    sys.exit(main())
