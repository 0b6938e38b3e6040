import shutil
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management.base import CommandError

from benchmarks.phone import Phone
from config.database.restore import checked_copy
from tests.support.databases import database_of, every_table, execute, shell
from tests.support.factories import PASSWORD
from tests.support.installation import Installation

pytestmark = pytest.mark.slow


@pytest.fixture
def empty(tmp_path_factory):
    return Installation(tmp_path_factory.mktemp("empty"), DATABASE_URL="")


@pytest.fixture
def backup(used):
    return shutil.copy(database_of(used), used.folder / "backup.sqlite3")


def refusal(installation, *arguments):
    result = installation.run(*arguments, check=False)
    assert result.returncode == 1
    (message,) = result.stderr.splitlines()
    return message


def kept_by(installation):
    return sorted((installation.folder / "data" / "backups").glob("before-*"))


def make_older(path):
    execute(path, "DROP TABLE rest_alerts_subscription")
    execute(path, "DELETE FROM django_migrations WHERE app = 'rest_alerts'")


def test_every_table_comes_back_in_an_empty_data_folder(used, empty):
    backup = used.folder / "backup.sqlite3"
    used.run("backup", backup)
    empty.run("restore", backup)
    assert every_table(database_of(empty)) == every_table(database_of(used))
    assert {stat.S_IMODE(path.stat().st_mode) for path in (backup, database_of(empty))} == {0o600}


@pytest.mark.sweep
def test_a_running_server_allows_a_backup_and_no_restore_until_it_is_killed(used):
    backup = used.folder / "backup.sqlite3"
    phone = Phone(used.start("--workers", "1").url, "ada", PASSWORD)
    entry = phone.start_exercise()
    first = phone.log_set(entry)
    with ThreadPoolExecutor() as pool:
        backing_up = pool.submit(used.run, "backup", backup)
        while not backing_up.done():
            phone.log_set(entry)
    backing_up.result()
    phone.log_set(entry)
    assert execute(backup, f"SELECT reps FROM log_set WHERE id = '{first}'") == [(5,)]
    assert execute(backup, "PRAGMA journal_mode") == [("delete",)]
    assert "Stop it first" in refusal(used, "restore", backup)

    used.kill()
    replaced = every_table(database_of(used))
    used.run("restore", backup)
    assert every_table(database_of(used)) == every_table(backup) != replaced
    assert [every_table(path) for path in kept_by(used)] == [replaced]


@pytest.mark.sweep
def test_a_server_syncs_a_write_ahead_log_and_leaves_one_file_when_it_stops(used):
    phone = Phone(used.start("--workers", "1").url, "ada", PASSWORD)
    logged = phone.log_set(phone.start_exercise())
    code = "from training.common.plain_sql import run_sql as r; print(r('PRAGMA synchronous'))"
    assert shell(used, code) == "[(2,)]\n"  # FULL
    assert execute(database_of(used), "PRAGMA journal_mode") == [("wal",)]
    used.server.terminate()
    used.server.wait(30)
    assert list(database_of(used).parent.glob("*.sqlite3*")) == [database_of(used)]
    assert execute(database_of(used), f"SELECT reps FROM log_set WHERE id = '{logged}'") == [(5,)]


def test_a_damaged_database_is_not_backed_up_but_is_kept_by_a_restore(used, backup):
    good = backup.read_bytes()
    database_of(used).write_bytes(damaged := good[:-8192] + b"?" * 8192)
    refusal(used, "backup", backup)
    assert backup.read_bytes() == good

    database_of(used).write_bytes(damaged := b"?" * 100 + damaged[100:])
    used.run("restore", backup)
    assert database_of(used).read_bytes() == good
    assert [path.read_bytes() for path in kept_by(used)] == [damaged]


SPOILERS = [
    (lambda path: path.unlink(), "No such file"),
    (lambda path: path.write_bytes(b""), "not a Freshset backup"),
    (lambda path: path.write_text("Date,Exercise\n"), "not a Freshset backup"),
    (lambda path: execute(path, "DROP TABLE django_migrations"), "not a Freshset backup"),
    (lambda path: execute(path, "UPDATE django_migrations SET app = 'blog'"), "not a Freshset"),
    (lambda path: path.write_bytes(path.read_bytes()[:100_000]), "damaged"),
    (lambda path: path.write_bytes(path.read_bytes()[:-1]), "damaged"),
    (lambda path: path.write_bytes(path.read_bytes()[:-8192] + b"?" * 8192), "damaged"),
    (lambda path: execute(path, "DROP TABLE log_set"), "damaged"),
    (lambda path: execute(path, "DELETE FROM log_workout"), "damaged"),
    (
        lambda path: execute(path, "INSERT INTO django_migrations VALUES (999, 'log', '9999', '')"),
        "newer Freshset",
    ),
]


@pytest.mark.parametrize(("spoil", "reason"), SPOILERS)
def test_an_unusable_file_is_refused_with_the_reason(backup, spoil, reason):
    spoil(backup)
    with pytest.raises(CommandError, match=reason), checked_copy(backup):
        pass


def test_an_older_backup_is_upgraded_and_is_itself_left_alone(backup, empty):
    make_older(backup)
    before = backup.read_bytes()
    empty.run("restore", backup)
    assert execute(database_of(empty), "SELECT * FROM rest_alerts_subscription") == []
    assert backup.read_bytes() == before


def test_a_backup_that_cannot_be_upgraded_changes_nothing(used, backup):
    execute(backup, "DELETE FROM django_migrations WHERE app = 'rest_alerts'")
    before = database_of(used).read_bytes()
    assert "could not be upgraded" in refusal(used, "restore", backup)
    assert database_of(used).read_bytes() == before


@pytest.mark.parametrize("name", ["freshset.sqlite3", "secret_key"])
def test_a_backup_never_takes_the_place_of_a_live_file(used, name):
    (used.folder / "link").symlink_to(used.folder / "data" / name)
    assert "in use by Freshset" in refusal(used, "backup", "link")


def test_a_start_backs_up_only_when_it_has_migrations_to_run(used):
    make_older(database_of(used))
    before = every_table(database_of(used))
    assert "`freshset migrate`" in refusal(used, "export_log", "--user", "ada")
    assert "before upgrading" in used.run("prepare").stdout
    used.run("prepare")
    assert [every_table(path) for path in kept_by(used)] == [before]


def test_commands_say_that_there_is_no_database_yet(empty):
    assert "no database yet" in refusal(empty, "recommend", "--user", "ada")
    assert "nothing to back up" in refusal(empty, "backup", "backup.sqlite3")
