"""The real server: bodies that stall or come in chunks, its QR code, and its daily backups."""

import asyncio
import os
import re
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from copy import copy
from http.client import HTTPConnection
from io import BytesIO

import pytest
from django.core.handlers.wsgi import WSGIRequest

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


@pytest.fixture
def asgi(monkeypatch):
    monkeypatch.setattr("config.environment.data_folder.keep_data_private", lambda: None)
    from config import asgi

    return asgi


def scope_of(path, *headers):
    return {
        "method": "POST",
        "scheme": "http",
        "path": path,
        "query_string": b"",
        "http_version": "2",
        "headers": headers,
        "server": ("127.0.0.1", 8000),
        "client": ("127.0.0.1", 50000),
    }


@pytest.mark.parametrize(("path", "start"), [("/", b"The request"), ("/api/plan", b'{"error"')])
def test_a_silent_upload_is_ended(asgi, monkeypatch, path, start):
    monkeypatch.setattr(asgi, "SILENCE_LIMIT", 0)
    sent = asyncio.Queue()
    asyncio.run(asgi.application(scope_of(path), asyncio.Queue().get, sent.put))
    assert sent.get_nowait()["status"] == 408
    assert sent.get_nowait()["body"].startswith(start)


def test_split_headers_are_joined_and_a_look_alike_is_dropped(asgi):
    cookies = [(b"cookie", b"a=1"), (b"cookie", b"b=2")]
    hops = [(b"x-forwarded-for", b"one"), (b"x-forwarded-for", b"two"), (b"x_forwarded_for", b"3")]
    request = WSGIRequest(asgi._environ(scope_of("/größe/", *cookies, *hops), BytesIO()))
    assert (request.path, request.COOKIES) == ("/größe/", {"a": "1", "b": "2"})
    assert request.headers["X-Forwarded-For"] == "one,two"


@pytest.mark.parametrize("is_chunked", [False, True])
def test_too_large_an_upload_is_heard_out_before_it_is_refused(server, is_chunked):
    body = bytes(60_000_000)  # too far past the limit for the sockets' buffers to hide the rest
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        connection.request("POST", "/import/", iter([body]) if is_chunked else body)
        response = connection.getresponse()
        assert (response.status, b"25 MB" in response.read()) == (413, True)


@pytest.mark.sweep
def test_a_killed_server_takes_its_workers_along_and_starts_again(tmp_path):
    killed = prepared_installation(tmp_path).start("--workers", "2")
    with ExitStack() as stack:
        stack.callback(copy(killed).kill)  # any worker that outlives the server
        stack.callback(killed.kill)
        stack.enter_context(socket.create_connection(("127.0.0.1", killed.port)))  # an idle browser
        killed.server.kill()
        killed.server.wait()
        for _ in range(100):
            with suppress(OSError), socket.create_server(("127.0.0.1", killed.port)):
                break
            time.sleep(0.1)
        else:
            pytest.fail("A worker kept the port.")
        assert fetch(f"{killed.start('--workers', '1').url}/healthz") == "ok"


@pytest.mark.parametrize("file", ["compose.yaml", "Dockerfile"])
def test_the_containers_health_check_tells_a_good_answer_from_a_bad_one(server, file):
    code = re.search(r"import urllib.*\)", (ROOT / file).read_text())[0]

    def passes(path):
        check = code.replace("http://127.0.0.1:8000/healthz", server.url + path)
        assert check != code
        run = subprocess.run([sys.executable, "-c", check], env={}, capture_output=True)
        return run.returncode == 0

    assert (passes("/healthz"), passes("/nowhere/")) == (True, False)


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
