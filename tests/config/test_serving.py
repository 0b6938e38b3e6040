"""The real server: bodies that stall or come in chunks, its QR code, and its daily backups."""

import asyncio
import os
import socket
import sys
import time
from contextlib import ExitStack
from http.client import HTTPConnection

import pytest

from benchmarks.hosting import HALF_A_POST
from config.database.daily_backups import is_due, make_daily_backup
from tests.support.installation import POSTGRESQL, ROOT, Installation, fetch, prepared_installation

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = prepared_installation(
        tmp_path_factory.mktemp("serving"), FRESHSET_PUBLIC_URL="http://gym.test"
    )
    server.run("add_user", "ada")
    yield server.start("--workers", "1")
    server.kill()


def test_stalled_uploads_hold_no_thread(server):
    with ExitStack() as phones:
        for _ in range(16):
            phones.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(
                HALF_A_POST
            )
        assert [fetch(f"{server.url}/healthz") for _ in range(10)] == ["ok"] * 10
    assert "Traceback" not in server.output


def test_a_silent_upload_is_ended(monkeypatch):
    monkeypatch.setattr("config.environment.data_folder.keep_data_private", lambda: None)
    from config import asgi

    monkeypatch.setattr(asgi, "SILENCE_LIMIT", 0)
    scope = {
        "method": "POST",
        "path": "/",
        "query_string": b"",
        "http_version": "1.1",
        "headers": [],
    }
    sent = asyncio.Queue()
    asyncio.run(asgi.application(scope, asyncio.Queue().get, sent.put))
    assert sent.get_nowait()["status"] == 408


def test_a_body_in_chunks_is_read_and_has_the_same_limit(server):
    token = server.run("add_token", "ada").stdout.strip()

    def put(*chunks):
        connection = HTTPConnection("127.0.0.1", server.port)
        connection.request(
            "PUT", f"/api/workouts/{'1' * 32}", iter(chunks), {"Authorization": f"Bearer {token}"}
        )
        return connection.getresponse().status

    assert put(b'{"started_at": "2026-03-01",', b'"notes": "Rest", "entries": []}') == 201
    assert put(bytes(600_000), bytes(600_000)) == 413


def test_an_address_that_a_phone_can_reach_gets_a_qr_code(server):
    assert "▀" in server.output.partition("scan this")[2]


@pytest.mark.skipif(POSTGRESQL, reason="only SQLite is backed up")
def test_the_server_makes_a_daily_backup(server):
    for _ in range(300):
        if list(server.folder.glob("data/backups/daily-*.sqlite3")):
            return
        time.sleep(0.1)
    pytest.fail("No backup was made.")


@pytest.mark.skipif(POSTGRESQL, reason="only SQLite is backed up")
def test_daily_backups_are_rotated_and_their_age_is_shown(
    client, athlete, settings, tmp_path, monkeypatch
):
    settings.DATA_DIR, settings.DAILY_BACKUPS = tmp_path, 2
    monkeypatch.setattr("config.database.daily_backups.write_backup", lambda path: path.touch())
    (tmp_path / "backups").mkdir()
    for name in ("daily-2020", "daily-2021", "before-upgrade-2019"):
        (path := tmp_path / "backups" / f"{name}.sqlite3").touch()
        os.utime(path, (time.time() - 3.5 * 86400,) * 2)
    assert "backup" not in client.get("/settings/").text
    athlete.is_staff = athlete.is_superuser = True
    athlete.save()
    assert all("made 3\xa0days" in client.get(url).text for url in ("/settings/", "/admin/"))
    assert is_due()
    make_daily_backup()
    assert not is_due()
    kept = sorted(path.stem[:10] for path in tmp_path.glob("backups/*"))
    assert kept == ["before-upg", "daily-2021", f"daily-{time.gmtime().tm_year}"]


def test_an_old_sqlite_is_named(tmp_path):
    code = "import sqlite3, config.cli; sqlite3.sqlite_version_info = (3, 34); config.cli.main()"
    old = Installation(
        tmp_path, (sys.executable, "-c", code), DATABASE_URL="", PYTHONPATH=str(ROOT)
    )
    assert "needs SQLite 3.35 or later" in old.run("serve", check=False).stderr
