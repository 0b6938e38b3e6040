"""Starting a command or the server closes the data folder. Importing the settings does not."""

import stat
import subprocess
import sys

import pytest

from tests.support.installation import ROOT, Installation

OPEN_UMASK = 0o022
MAKE_A_FILE = "import os; open(os.environ['FRESHSET_DATA_DIR'] + '/made-later', 'w').close()"


@pytest.fixture
def data(tmp_path):
    """A data folder that everyone can read."""
    folder = tmp_path / "data"
    folder.mkdir()
    folder.chmod(0o755)
    (folder / "freshset.sqlite3").touch()
    (folder / "freshset.sqlite3").chmod(0o644)
    return folder


def modes_after(data, *arguments):
    environment = Installation(data.parent, DATABASE_URL="").environment
    command = [sys.executable, *arguments]
    subprocess.run(command, env=environment, cwd=ROOT, umask=OPEN_UMASK, check=True)
    return {path.name: stat.S_IMODE(path.stat().st_mode) for path in [data, *data.iterdir()]}


def test_importing_the_settings_changes_neither_the_umask_nor_a_mode(data):
    assert modes_after(data, "-c", f"import config.settings; {MAKE_A_FILE}") == {
        "data": 0o755,
        "freshset.sqlite3": 0o644,
        "made-later": 0o644,
        "secret_key": 0o600,
    }


def test_a_folder_that_the_settings_make_is_private(tmp_path):
    modes = modes_after(tmp_path / "data", "-c", "import config.settings")
    assert modes == {"data": 0o700, "secret_key": 0o600}


@pytest.mark.parametrize(
    "start",
    [
        ("manage.py", "shell", "--no-imports", "--command", MAKE_A_FILE),
        ("-c", f"from config.wsgi import application; {MAKE_A_FILE}"),
    ],
    ids=["command", "server"],
)
def test_a_start_closes_the_folder_and_what_is_made_later(data, start):
    modes = modes_after(data, *start)
    assert "made-later" in modes
    assert [name for name, mode in modes.items() if mode & 0o077] == []
