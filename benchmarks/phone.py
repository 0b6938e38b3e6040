"""An athlete who logs sets over HTTP, as the logger's script does."""

import gzip
import json
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from uuid import uuid4

PLANNED_SETS = 4
IDLE_SECONDS = 25  # the server closes a connection after 30


@dataclass(frozen=True)
class Reply:
    ms: float
    location: str  # of a redirect, which is not followed
    body: bytes  # as sent, so possibly compressed
    is_gzipped: bool

    def json(self) -> Any:
        return json.loads(gzip.decompress(self.body) if self.is_gzipped else self.body)


@dataclass(frozen=True)
class OpenWorkout:
    id: str
    page: str
    entries: list[str]  # their ids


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
        elif time.monotonic() - self._thread.used_at > IDLE_SECONDS:
            self._thread.connection.close()  # it opens again by itself
        self._thread.used_at = time.monotonic()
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
        is_gzipped = response.headers.get("Content-Encoding") == "gzip"
        return Reply(elapsed_ms, response.headers.get("Location", ""), content, is_gzipped)

    def get(self, path: str) -> str:
        return self.request(path, Accept_Encoding="identity").body.decode()

    def send_change(self, kind: str, /, **fields: object) -> Reply:
        form = {"change": uuid4(), "type": kind, "waited_ms": 0} | fields
        reply = self.request("/changes/", form, Accept="application/json")
        if reply.location:
            raise PermissionError("The phone is not logged in.")
        return reply

    def start_workout(self, *slugs: str) -> OpenWorkout:
        workout = uuid4().hex
        entries = {uuid4().hex: slug for slug in slugs}
        planned = [{"id": pk, "key": slug, "planned": PLANNED_SETS} for pk, slug in entries.items()]
        answer = self.send_change("start", id=workout, entries=json.dumps(planned)).json()
        return OpenWorkout(answer["workout"], answer["page"], list(entries))

    def start_exercise(self, slug: str = "barbell-bench-press") -> str:
        """Starts a workout of one exercise, and returns its entry's id."""
        return self.start_workout(slug).entries[0]

    def log_set(self, entry: str, **fields: str) -> str:
        """Returns the set's id, once the server has acknowledged it."""
        pk = uuid4().hex
        self.send_set(entry, id=pk, **fields)
        return pk

    def send_set(self, entry: str, **fields: str) -> Reply:
        usual = {"id": uuid4().hex, "weight": "100", "unit": "kg", "reps": "5"}
        return self.send_change("log-set", entry=entry, **usual | fields)
