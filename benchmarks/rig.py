"""Freshset's commands as real processes, on a data folder of their own. Needs Unix."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

CHECKOUT = Path(__file__).parents[1]
PASSWORD = "correct horse battery"
PATIENCE = 120  # seconds

Process = subprocess.Popen[bytes]


@contextmanager
def data_folders(beside: str | None) -> Iterator[dict[str, Path]]:
    """By name, an empty one for the checkout and one for the commit to run beside it."""
    with TemporaryDirectory() as ours, TemporaryDirectory() as theirs:
        folders = {"The checkout": Path(ours)}
        if beside:
            folders[beside], source = Path(theirs), Path(theirs, "source")
            subprocess.run(["git", "clone", "-q", "--shared", CHECKOUT, source], check=True)
            subprocess.run(["git", "-C", source, "checkout", "-q", beside], check=True)
        yield folders


def spawn(folder: Path, *arguments: object, database: str = "") -> Process:
    """Runs the checkout's command, or that of the commit which `data_folders` has put there."""
    source = folder / "source" if (folder / "source").exists() else CHECKOUT
    ours = ("DJANGO_", "FRESHSET_", "DATABASE_URL")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return subprocess.Popen(
        [sys.executable, source / "manage.py", *map(str, arguments)],
        env=inherited
        | {
            "FRESHSET_DATA_DIR": str(folder),
            "FRESHSET_PASSWORD": PASSWORD,
            "DATABASE_URL": database,
            "FRESHSET_BACKUPS": "0",
        },
        stdout=subprocess.DEVNULL,
        start_new_session=True,
    )


def run(folder: Path, *arguments: object, database: str = "") -> None:
    if spawn(folder, *arguments, database=database).wait():
        raise RuntimeError(f"{arguments[0]} failed.")


@contextmanager
def doomed(folder: Path, *arguments: object, database: str = "") -> Iterator[Process]:
    """Runs a command. The end of the block kills it, with all that it started."""
    process = spawn(folder, *arguments, database=database)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextmanager
def serving(folder: Path, database: str = "") -> Iterator[tuple[Process, str]]:
    """A doomed server, and its URL."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with doomed(folder, "serve", f"--port={port}", database=database) as server:
        wait_for(lambda: _is_listening(port), server, pause=0.1)
        yield server, f"http://127.0.0.1:{port}"


def wait_for(condition: Callable[[], bool], process: Process, pause: float = 0.0002) -> None:
    deadline = time.monotonic() + PATIENCE
    while True:
        is_over = process.poll() is not None or time.monotonic() > deadline
        if condition():
            return
        if is_over:
            raise RuntimeError(f"{process.args!r} never came to the awaited moment.")
        time.sleep(pause)


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
