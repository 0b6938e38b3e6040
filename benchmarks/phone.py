"""An athlete who logs sets over HTTP, as the logger's script does."""

from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener
from uuid import uuid4


class Phone:
    """Any answer but a success raises HTTPError."""

    def __init__(self, url: str, username: str, password: str) -> None:
        self.url = url
        self._cookies = HTTPCookieProcessor()
        self._opener = build_opener(ProxyHandler({}), self._cookies)
        self.get("/login/")
        self.post("/login/", {"username": username, "password": password})

    def get(self, path: str) -> str:
        with self._opener.open(self.url + path, timeout=60) as response:
            return str(response.read().decode())

    def post(self, path: str, form: dict[str, str], accept: str = "text/html") -> str:
        """Returns the URL that the request ended at."""
        token = next(c.value for c in self._cookies.cookiejar if c.name.endswith("csrftoken"))
        headers = {"Accept": accept, "X-CSRFToken": token or ""}
        request = Request(self.url + path, urlencode(form).encode(), headers)
        with self._opener.open(request, timeout=60) as response:
            response.read()
            return str(response.url)

    def start_exercise(self, slug: str = "barbell-bench-press") -> int:
        """Adds an exercise to the workout in progress, and returns the entry's id."""
        workout = urlsplit(self.post("/workouts/start/", {})).path
        return int(self.post(f"{workout}add/", {"exercise": slug}).rpartition("#entry-")[2])

    def log_set(self, entry: int, **fields: str) -> str:
        """Returns the set's id, once the server has acknowledged it."""
        form = {"id": uuid4().hex, "weight": "100", "unit": "kg", "reps": "5"} | fields
        path = f"/entries/{entry}/sets/"
        if self.post(path, form, "application/json") != self.url + path:
            raise PermissionError("The phone is not logged in.")
        return form["id"]
