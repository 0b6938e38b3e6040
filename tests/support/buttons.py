"""Finds the buttons of a site, also those that a press brings up, and presses one of each kind."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.databases import database_of

RESTORE_STORAGE = "(items) => { localStorage.clear(); Object.assign(localStorage, items); }"


class Checkpoint:
    """The server's database and the phone's memory, to go back to after a press."""

    def __init__(self, installation, page):
        self.page, self.file = page, database_of(installation)
        self.cookies = page.context.cookies()
        self.storage = page.evaluate("({...localStorage})")
        with closing(sqlite3.connect(self.file)) as database:
            self.content = database.serialize()

    def restore(self):
        with closing(sqlite3.connect(":memory:")) as copy:
            copy.deserialize(self.content)
            with closing(sqlite3.connect(self.file)) as database:
                copy.backup(database)
        self.page.context.add_cookies(self.cookies)
        self.page.evaluate(RESTORE_STORAGE, self.storage)


class Presser:
    """Answers yes to every question. `faults` says what went wrong, and after which press."""

    def __init__(self, installation, page):
        self.installation, self.page = installation, page
        self.faults, self.pressed = [], set()
        self.trail = []  # the page last visited, then what was pressed since
        self.trails = {}  # to each kind that was seen
        page.add_init_script(path=Path(__file__).with_suffix(".js"))
        page.on("dialog", lambda dialog: dialog.accept())
        page.on("pageerror", lambda error: self._note(error.message))
        page.on("console", self._check_console)

    def press_all(self, urls):
        """Starts on each page with the account as it is now, and leaves it so."""
        self._visit("/")
        checkpoint = Checkpoint(self.installation, self.page)
        for url in urls:
            trail = [url]
            while trail:
                self._press_on(self._follow(*trail))
                checkpoint.restore()
                trail = next(map(self.trails.get, self._unpressed(self.trails)), None)

    def _follow(self, url, *presses):
        kinds = self._visit(url)
        for kind in presses:
            kinds = self._press(kind)
        return kinds

    def _press_on(self, kinds):
        """Goes on wherever a press leads, since loading a page again is what takes the time."""
        while left := self._unpressed(kinds):
            kinds = self._press(left[-1])  # the first tends to be Save, Start or Finish

    def _unpressed(self, kinds):
        return [kind for kind in kinds if kind not in self.pressed]

    def _visit(self, url):
        self.trail = [url]
        self.page.goto(self.installation.url + url)
        return self._look()["kinds"]

    def _press(self, kind):
        self.trail.append(kind)
        self.pressed.add(kind)
        before = Checkpoint(self.installation, self.page)
        self.page.evaluate("(kind) => press(kind)", kind)
        state = self._look()
        if state["wasSentAside"]:
            before.restore()  # to match the page, which has not moved on
            self.trail.pop()
        return state["kinds"]

    def _look(self):
        at_rest = self.page.wait_for_function("() => stateAtRest()", polling=10)
        state = json.loads(at_rest.json_value())
        for kind in state["kinds"]:
            self.trails.setdefault(kind, [*self.trail, kind])
        return state

    def _check_console(self, line):
        """Chromium reports every error status here. A 422 is a form that shows its errors."""
        if line.type == "error" and "status of 422" not in line.text:
            self._note(f"{line.text} ({line.location['url']})")

    def _note(self, fault):
        self.faults.append(f"{' → '.join(self.trail)}: {fault}")
