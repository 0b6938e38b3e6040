"""The one folder that holds everything an installation stores."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from training.common.key_file import key_in

KEY_FILES = ["secret_key", "push_key"]
OTHERS = stat.S_IRWXG | stat.S_IRWXO
# By name, so that whatever else the owner keeps in the folder is left alone.
OUR_FILES = [*KEY_FILES, "*.sqlite3*", "backups", "static"]


def open_data_folder(folder: Path) -> str:
    """Makes the folder if need be, and returns the installation's key. Changes no file's mode."""
    with _explaining_errors(folder):
        folder.mkdir(mode=stat.S_IRWXU, parents=True, exist_ok=True)
        if folder.stat().st_mode & stat.S_ISVTX:  # closing /tmp would break the machine
            raise PermissionError(0, "Shared by all users")
        return key_in(folder / "secret_key", 50)


def keep_data_private() -> None:
    """Closes the folder, and every file that this process goes on to make, to other users."""
    os.umask(OTHERS)
    folder = settings.DATA_DIR
    with _explaining_errors(folder):
        for path in [folder, *(path for name in OUR_FILES for path in folder.glob(name))]:
            with suppress(FileNotFoundError):  # SQLite's log comes and goes
                if (mode := stat.S_IMODE(path.stat().st_mode)) & OTHERS:
                    path.chmod(mode & ~OTHERS)
                if path.name not in KEY_FILES and not os.access(path, os.W_OK) and path.exists():
                    raise PermissionError(0, "Not writable", str(path))


@contextmanager
def _explaining_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ImproperlyConfigured(
            f"The data folder cannot be used: {error.filename or folder}: {error.strerror}. "
            "Set FRESHSET_DATA_DIR to a folder of its own that this user owns and can write to."
        ) from error
