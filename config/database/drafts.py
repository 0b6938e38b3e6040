"""Folders for files that are not whole yet. One that a killed process left goes with the next."""

import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from config.database.lock import exclusive_lock

PREFIX = ".draft-"
DRAFT_NAME = re.compile(rf"{re.escape(PREFIX)}[a-z0-9_]+")
LOCK = "draft.lock"


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    remove_dead_drafts(parent)
    with (
        TemporaryDirectory(prefix=PREFIX, dir=parent) as folder,
        closing(exclusive_lock(Path(folder, LOCK))),
    ):
        yield Path(folder)


def remove_dead_drafts(parent: Path) -> None:
    for folder in parent.glob(f"{PREFIX}*"):
        if DRAFT_NAME.fullmatch(folder.name) and folder.is_dir() and not folder.is_symlink():
            with suppress(sqlite3.Error):  # its process still holds the lock
                exclusive_lock(folder / LOCK, wait=0).close()
                shutil.rmtree(folder, ignore_errors=True)
