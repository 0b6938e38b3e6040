"""Copies of the SQLite database: each is private to its owner, and appears whole or not at all."""

import filecmp
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from django.utils import timezone

from config.database.checksum import seal
from config.database.drafts import draft_folder
from config.database.lock import lock_path
from config.environment.data_folder import KEY_FILES

# SQLite would take a file of such a name for part of the database.
COMPANIONS = ("-journal", "-wal", "-shm")


def database_path() -> Path:
    return Path(connection.settings_dict["NAME"]).resolve()


def write_backup(target: Path) -> None:
    """A copy as of one moment."""
    target = target.resolve()
    _refuse_to_overwrite(target)
    connection.ensure_connection()
    try:
        with whole_file(target) as draft:
            with closing(sqlite3.connect(draft)) as copy:
                connection.connection.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")  # or reading it would need a log too
                if not is_sound(copy):
                    raise CommandError("The database is damaged, so no backup was written.")
            seal(draft)
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", error)
        raise CommandError(f"Cannot back up to {target}: {reason}.") from error


def back_up_before_upgrade() -> Path:
    target = kept_path("before-upgrade")
    earlier = sorted(target.parent.glob("before-upgrade-*.sqlite3"))
    write_backup(target)
    # A service that restarts after a failed migration must not fill the disk with copies.
    if earlier and filecmp.cmp(earlier[-1], target, shallow=False):
        earlier[-1].unlink()
    return target


def kept_path(occasion: str) -> Path:
    folder = Path(settings.DATA_DIR, "backups")
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder / f"{occasion}-{timezone.now():%Y%m%d-%H%M%S-%f}.sqlite3"


def is_sound(database: sqlite3.Connection) -> bool:
    return database.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


@contextmanager
def whole_file(target: Path) -> Iterator[Path]:
    """Yields an empty draft, which takes the target's place if the block succeeds."""
    with draft_folder(target.parent) as folder:
        draft = folder / "draft"
        draft.touch(mode=0o600)
        yield draft
        _sync(draft, os.O_RDWR)
        draft.replace(target)
    if os.name == "posix":  # Windows cannot open a folder
        _sync(target.parent, os.O_RDONLY)


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _refuse_to_overwrite(target: Path) -> None:
    if target.exists() and not target.is_file():
        raise CommandError(f"{target} is not a file. Name the file to write.")
    live = [Path(f"{database_path()}{suffix}") for suffix in ("", *COMPANIONS)]
    keys = [Path(settings.DATA_DIR, name) for name in KEY_FILES]
    for ours in (*live, *keys, lock_path()):
        if target == ours or (target.exists() and ours.exists() and target.samefile(ours)):
            raise CommandError(f"{target} is in use by Freshset. Name another file.")
