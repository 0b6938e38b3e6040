"""A real Freshset in a scratch folder, and a phone that talks to it over loopback."""

import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from http.cookies import SimpleCookie
from pathlib import Path
from urllib.parse import urlencode

MANAGE = Path(__file__).parents[1] / "manage.py"
PASSWORD = "benchmark-only"


@dataclass(frozen=True)
class Reply:
    ms: float
    headers: HTTPMessage
    body: bytes  # as sent, so possibly compressed


class Phone:
    def __init__(self, port: int, cookies: Mapping[str, str] | None = None) -> None:
        self.port, self.cookies = port, dict(cookies or {})
        self.connection = HTTPConnection("127.0.0.1", port, timeout=120)

    def request(self, path: str, form: Mapping[str, object] | None = None, **headers: str) -> Reply:
        """A POST if there is a form. Raises for an error status."""
        headers = {
            "Accept-Encoding": "gzip, br",
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "X-CSRFToken": self.cookies.get("csrftoken", ""),
        } | {name.replace("_", "-"): value for name, value in headers.items()}
        method, body = ("GET", None) if form is None else ("POST", urlencode(form).encode())
        start = time.perf_counter()
        self.connection.request(method, path, body, headers)
        response = self.connection.getresponse()
        content = response.read()
        elapsed_ms = (time.perf_counter() - start) * 1000
        if response.status >= 400:
            raise RuntimeError(f"{method} {path} answered {response.status}")
        for header in response.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: item.value for name, item in SimpleCookie(header).items()}
        return Reply(elapsed_ms, response.headers, content)

    def log_in(self, name: str) -> "Phone":
        self.request("/login/")
        self.request("/login/", {"username": name, "password": PASSWORD})
        return self

    def start(self, slug: str) -> tuple[int, int]:
        """Adds an exercise to the open workout. Returns the workout's id and the entry's."""
        location = self.request("/workouts/start/", {"exercise": slug}).headers["Location"]
        workout, entry = map(int, re.findall(r"\d+", location))
        return workout, entry


class Rig:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        ours = ("FRESHSET_", "DATABASE_URL")
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith(ours)}
        self.environment |= {"FRESHSET_DATA_DIR": str(folder), "FRESHSET_PASSWORD": PASSWORD}
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port: int = probe.getsockname()[1]

    def spawn(self, *arguments: object) -> subprocess.Popen[bytes]:
        command = [sys.executable, str(MANAGE), *map(str, arguments)]
        return subprocess.Popen(command, env=self.environment, stdout=subprocess.DEVNULL)

    def run(self, *arguments: object) -> None:
        if self.spawn(*arguments).wait():
            raise RuntimeError(f"{arguments[0]} failed")

    @contextmanager
    def serving(self) -> Iterator[subprocess.Popen[bytes]]:
        server = self.spawn("serve", "--port", self.port)
        try:
            for _ in range(600):
                with suppress(OSError):
                    Phone(self.port).request("/healthz")
                    break
                time.sleep(0.1)
            yield server
        finally:
            server.terminate()
            server.wait()
