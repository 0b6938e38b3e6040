"""Checks a backup, and puts it in the SQLite database's place."""

import os
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection

from config.database.backup import COMPANIONS, database_path, is_sound, kept_path, whole_file
from config.database.checksum import SQLITE_HEADER, unseal
from config.database.drafts import draft_folder
from config.database.lock import sole_use
from config.database.migration_state import Migrations, known_migrations

FIRST_MIGRATION = ("athletes", "0001_initial")
FOREIGN = "it is not a Freshset backup"
DAMAGED = "it is damaged"


class Unusable(Exception):
    pass


def restore(backup: Path) -> Path | None:
    """Returns where the replaced database is kept, if there was one."""
    with sole_use(), checked_copy(backup) as copy, whole_file(database_path()) as draft:
        shutil.copyfile(copy, draft)
        return _keep_database()


@contextmanager
def checked_copy(backup: Path) -> Iterator[Path]:
    """A temporary copy that is sound and has this version's tables. The backup is only read."""
    with draft_folder(settings.DATA_DIR) as folder:
        copy = folder / "freshset.sqlite3"
        try:
            _copy_in(backup, copy)
            if _checked_migrations(copy) != known_migrations():
                _migrate(copy.parent)
            if not {model._meta.db_table for model in apps.get_models()} <= _tables(copy):
                raise Unusable(DAMAGED)
        except (OSError, Unusable, sqlite3.DatabaseError) as error:
            reason = DAMAGED if type(error) is sqlite3.DatabaseError else error
            reason = getattr(error, "strerror", reason)
            raise CommandError(f"Cannot use {backup}: {reason}. Nothing was changed.") from error
        yield copy


def _copy_in(backup: Path, copy: Path) -> None:
    with backup.open("rb") as file:
        if file.read(len(SQLITE_HEADER)) != SQLITE_HEADER:
            raise Unusable(FOREIGN)
    shutil.copyfile(backup, copy)
    if not unseal(copy):
        raise Unusable(f"{DAMAGED} or has been changed, as its checksum does not match")


def _checked_migrations(copy: Path) -> Migrations:
    if "django_migrations" not in _tables(copy):
        raise Unusable(FOREIGN)
    with closing(sqlite3.connect(copy)) as database:
        (pages,) = database.execute("PRAGMA page_count").fetchone()
        (page_size,) = database.execute("PRAGMA page_size").fetchone()
        # SQLite reads the missing end of a last page as zeros, without complaint.
        if copy.stat().st_size < pages * page_size or not is_sound(database):
            raise Unusable(DAMAGED)
        applied = set(database.execute("SELECT app, name FROM django_migrations"))
        if FIRST_MIGRATION not in applied:
            raise Unusable(FOREIGN)
        if applied - known_migrations():
            raise Unusable("it comes from a newer Freshset, so upgrade this one first")
        if database.execute("PRAGMA foreign_key_check").fetchone():
            raise Unusable(DAMAGED)
    return applied


def _tables(path: Path) -> set[str]:
    with closing(sqlite3.connect(path)) as database:
        return {name for (name,) in database.execute("SELECT name FROM sqlite_master")}


def _migrate(folder: Path) -> None:
    """Treats the folder as an installation of its own, so that a failure costs nothing."""
    result = subprocess.run(
        [sys.executable, "-m", "config", "migrate", "--verbosity=0", "--skip-checks"],
        cwd=settings.PACKAGE_DIR.parent,
        env=os.environ | {"FRESHSET_DATA_DIR": str(folder), "DATABASE_URL": ""},
        capture_output=True,
        text=True,
    )
    if result.returncode:
        last_line = result.stderr.strip().rpartition("\n")[2]
        raise Unusable(f"it could not be upgraded ({last_line})")


def _keep_database() -> Path | None:
    """Copies bytes instead of taking a backup, because the database may be damaged."""
    connection.close()
    live, kept = database_path(), None
    if live.exists() and live.stat().st_size:
        with suppress(sqlite3.DatabaseError):
            _tables(live)  # a read rolls back what a crash left half written
        kept = kept_path("before-restore")
        with whole_file(kept) as draft:
            shutil.copyfile(live, draft)
            unseal(draft)  # it may once have been a backup that was copied into place
    for suffix in COMPANIONS:
        # Left in place, the old database's journal would be played into the restored one.
        with suppress(FileNotFoundError):
            companion = Path(f"{live}{suffix}")
            if kept:
                shutil.move(companion, f"{kept}{suffix}")
            else:
                companion.unlink()
    return kept
