"""One round of each crash in benchmarks/crashes.py, and a disk that fills up."""

from urllib.error import HTTPError

import pytest

from benchmarks.crashes import crash_import, crash_server
from benchmarks.importing import strong_lines
from benchmarks.phone import Phone
from tests.support.databases import database_of, every_table, execute
from tests.support.factories import PASSWORD

pytestmark = [pytest.mark.slow, pytest.mark.sweep]

BLOCK = 512  # bytes; the unit of `ulimit -f`


@pytest.fixture
def export(tmp_path):
    path = tmp_path / "strong.csv"
    path.write_text("".join(strong_lines(3000)), encoding="utf-8")
    return path


def fill_disk(installation, share):
    """From now on no file can outgrow that share of the database's present size."""
    blocks = int(database_of(installation).stat().st_size * share) // BLOCK
    installation.command = [
        "sh",
        "-c",
        f'ulimit -f {blocks}; exec "$@"',
        "-",
        *installation.command,
    ]


def test_every_acknowledged_set_outlives_a_killed_server(used):
    assert crash_server(used.folder / "data", sets=20).intact


def test_a_killed_import_leaves_all_of_it_or_nothing(used, export):
    assert crash_import(used.folder / "data", export, delay=None).intact


def test_a_set_that_does_not_fit_on_the_disk_is_not_acknowledged(used):
    fill_disk(used, share=1.1)
    phone = Phone(used.start("--workers", "1").url, "ada", PASSWORD)
    entry, acknowledged = phone.start_exercise(), set()
    with pytest.raises(HTTPError, match="500"):
        acknowledged.update(phone.log_set(entry, notes="x" * 900) for _ in range(1000))
    of_entry = f"entry_id = (SELECT id FROM log_entry WHERE uuid = '{entry}')"
    stored = execute(database_of(used), f"SELECT id FROM log_set WHERE {of_entry}")
    assert acknowledged
    assert {pk for (pk,) in stored} == acknowledged
    assert "Bench Press" in phone.get("/log/")


def test_an_import_that_does_not_fit_on_the_disk_fails_whole(used, export):
    before = every_table(database_of(used))
    fill_disk(used, share=0.2)  # or it would fit in the write-ahead log
    result = used.run("import_log", export, "--unit=kg", "--user=ada", check=False)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("freshset: disk")
    assert every_table(database_of(used)) == before


def test_a_backup_that_does_not_fit_on_the_disk_leaves_the_last_one(used, tmp_path_factory):
    backup = tmp_path_factory.mktemp("backups") / "backup.sqlite3"
    backup.write_text("yesterday's")
    fill_disk(used, share=0.5)
    result = used.run("backup", backup, check=False)
    assert result.returncode == 1
    assert "Cannot back up" in result.stderr
    assert [path.read_text() for path in backup.parent.iterdir()] == ["yesterday's"]
