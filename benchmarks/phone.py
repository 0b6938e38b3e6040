"""An athlete who logs sets over HTTP, as the logger's script does."""

import re
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from uuid import uuid4


@dataclass(frozen=True)
class Reply:
    ms: float
    location: str  # of a redirect, which is not followed
    body: bytes  # as sent, so possibly compressed


class Phone:
    """An error status raises HTTPError. Each thread keeps a connection of its own open."""

    def __init__(self, url: str, username: str, password: str) -> None:
        self.url = url
        self._cookies: dict[str, str] = {}
        self._thread = threading.local()
        self.request("/login/")
        self.request("/login/", {"username": username, "password": password})

    def request(self, path: str, form: Mapping[str, object] | None = None, **headers: str) -> Reply:
        """A POST if there is a form. In a header's name, `_` stands for `-`."""
        if not hasattr(self._thread, "connection"):
            self._thread.connection = HTTPConnection(urlsplit(self.url).netloc, timeout=120)
        headers = {
            "Accept-Encoding": "gzip, br",
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": "; ".join(f"{name}={value}" for name, value in self._cookies.items()),
            "X-CSRFToken": self._cookies.get("csrftoken", ""),
        } | {name.replace("_", "-"): value for name, value in headers.items()}
        method, body = ("GET", None) if form is None else ("POST", urlencode(form).encode())
        start = time.perf_counter()
        self._thread.connection.request(method, path, body, headers)
        response = self._thread.connection.getresponse()
        content = response.read()
        elapsed_ms = (time.perf_counter() - start) * 1000
        if response.status >= 400:
            raise HTTPError(path, response.status, response.reason, response.headers, None)
        for header in response.headers.get_all("Set-Cookie", []):
            self._cookies |= {name: item.value for name, item in SimpleCookie(header).items()}
        return Reply(elapsed_ms, response.headers.get("Location", ""), content)

    def get(self, path: str) -> str:
        return self.request(path, Accept_Encoding="identity").body.decode()

    def start_workout(self, slug: str = "barbell-bench-press") -> tuple[int, int]:
        """Adds an exercise to the workout in progress. Returns the workout's id and the entry's."""
        location = self.request("/workouts/start/", {"exercise": slug}).location
        workout, entry = map(int, re.findall(r"\d+", location))
        return workout, entry

    def start_exercise(self, slug: str = "barbell-bench-press") -> int:
        return self.start_workout(slug)[1]

    def log_set(self, entry: int, **fields: str) -> str:
        """Returns the set's id, once the server has acknowledged it."""
        pk = uuid4().hex
        self.send_set(entry, id=pk, **fields)
        return pk

    def send_set(self, entry: int, **fields: str) -> Reply:
        form = {"id": uuid4().hex, "position": 0, "weight": 100, "unit": "kg", "reps": 5} | fields
        reply = self.request(f"/entries/{entry}/sets/", form, Accept="application/json")
        if reply.location:
            raise PermissionError("The phone is not logged in.")
        return reply
