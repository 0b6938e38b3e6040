"""What release 1c553d5 stored and answered. Its folder's make.py says how the files were made."""

import lzma

from tests.support.databases import database_of
from tests.support.installation import ROOT, Installation

RELEASE = ROOT / "tests/released/1c553d5"
EDITED_SLUG, EDITED_CUE = "dip", "An admin's edit"


def unpacked(name):
    return lzma.decompress((RELEASE / f"{name}.xz").read_bytes())


def released_backup(folder):
    path = folder / "released.sqlite3"
    path.write_bytes(unpacked("backup.sqlite3"))
    return path


def released_installation(folder):
    """Today's code, on the release's SQLite database before any upgrade."""
    installation = Installation(folder, DATABASE_URL="")
    (folder / "data").mkdir()
    released_backup(folder).rename(database_of(installation))
    return installation
