"""A real Freshset in a data folder of its own: commands in subprocesses, a server on loopback."""

import atexit
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener
from uuid import uuid4

import psycopg

from tests.support.factories import PASSWORD

ROOT = Path(__file__).parents[2]
MANAGE = (sys.executable, ROOT / "manage.py")
PREPARED = TemporaryDirectory(prefix="freshset-test-")
QUICK = {"DJANGO_SETTINGS_MODULE": "tests.quick_settings"}
POSTGRESQL = os.environ.get("DATABASE_URL", "").startswith("postgres")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def fetch(url):
    with build_opener(ProxyHandler({})).open(url, timeout=30) as response:
        return response.read().decode()


def new_database():
    """The URL of an empty database on the suite's PostgreSQL server, dropped when the run ends."""
    server, name = os.environ["DATABASE_URL"], f"test_installation_{uuid4().hex}"

    def execute(statement):
        with psycopg.connect(server, autocommit=True) as connection:
            connection.execute(statement)

    execute(f"CREATE DATABASE {name}")
    atexit.register(execute, f"DROP DATABASE {name} WITH (FORCE)")
    url = urlsplit(server)
    return f"{url.scheme}://{url.netloc}/{name}?{url.query}".rstrip("?")


class Installation:
    """When the suite runs on PostgreSQL, so does this, unless it is given DATABASE_URL=""."""

    def __init__(self, folder, command=MANAGE, **environment):
        self.folder = folder
        self.command = command
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.server = None
        ours = ("DJANGO_", "FRESHSET_", "DATABASE_URL", "PYTHONPATH")
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(ours)},
            "FRESHSET_DATA_DIR": str(folder / "data"),
            "FRESHSET_PASSWORD": PASSWORD,
            **environment,
        }
        if POSTGRESQL and "DATABASE_URL" not in environment:
            self.environment["DATABASE_URL"] = new_database()

    def run(self, *arguments, check=True):
        result = subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.environment,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert not check or result.returncode == 0, result.stderr
        return result

    @property
    def output(self):
        return (self.folder / f"server-{self.port}.log").read_text()

    def start(self, *arguments):
        static = Path(self.environment["FRESHSET_DATA_DIR"], "static")
        if self.command == MANAGE and static.parent.is_dir() and not static.exists():
            shutil.copytree(_prepared_data_folder() / "static", static)
        with (self.folder / f"server-{self.port}.log").open("w") as log:
            self.server = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port), *arguments],
                env=self.environment,
                cwd=self.folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        deadline = time.monotonic() + 120
        while self.server.poll() is None and time.monotonic() < deadline:
            with suppress(OSError):
                fetch(f"{self.url}/healthz")
                return self
            time.sleep(0.1)
        raise AssertionError(f"The server did not start:\n{self.output}")

    def kill(self):
        if self.server:
            with suppress(ProcessLookupError):
                os.killpg(self.server.pid, signal.SIGKILL)
            self.server.wait()
            self.server = None


@cache  # migrating takes seconds
def _prepared_data_folder():
    installation = Installation(Path(PREPARED.name), DATABASE_URL="", **QUICK)
    installation.run("prepare")
    return installation.folder / "data"


def prepared_installation(folder, **environment):
    """As after a first start, but with no athlete yet. It has the quick settings."""
    shutil.copytree(_prepared_data_folder(), folder / "data")
    installation = Installation(folder, **QUICK | environment)
    if installation.environment.get("DATABASE_URL"):
        installation.run("migrate")
    return installation
