"""What each release stored and answered. Its folder's make.py says how the files were made."""

import json
import lzma
from dataclasses import dataclass
from functools import cached_property

from tests.support.databases import database_of
from tests.support.installation import ROOT, Installation

EDITED_SLUG, EDITED_CUE = "dip", "An admin's edit"  # in every release's backup


@dataclass(frozen=True)
class Release:
    commit: str

    def __str__(self):
        return self.commit

    def file(self, name):
        return ROOT / "tests/released" / self.commit / name

    def unpacked(self, name):
        return lzma.decompress(self.file(f"{name}.xz").read_bytes())

    @cached_property
    def answers(self):
        return json.loads(self.unpacked("answers.json"))

    def backup(self, folder):
        path = folder / "released.sqlite3"
        path.write_bytes(self.unpacked("backup.sqlite3"))
        return path

    def installation(self, folder):
        """Today's code, on the release's SQLite database before any upgrade."""
        installation = Installation(folder, DATABASE_URL="")
        (folder / "data").mkdir()
        self.backup(folder).rename(database_of(installation))
        return installation


FIRST, SECOND = RELEASES = Release("1c553d5"), Release("0f97426")
