"""Finds the buttons of a site, also those that a press brings up, and presses one of each kind."""

import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Error

from tests.support.databases import database_of


def content_of(file):
    with closing(sqlite3.connect(file)) as database:
        return database.serialize()


def put_back(file, content):
    """Through SQLite, so that the running server takes notice."""
    with closing(sqlite3.connect(":memory:")) as copy, closing(sqlite3.connect(file)) as database:
        # These two bytes of the header ask for a write-ahead log, which memory cannot have.
        copy.deserialize(content[:18] + b"\1\1" + content[20:])
        database.execute("PRAGMA synchronous = OFF")
        copy.backup(database)


class Presser:
    """Answers yes to every question. `faults` says what went wrong, and after which press."""

    def __init__(self, installation, page):
        self.site, self.database, self.page = installation.url, database_of(installation), page
        self.cookies = page.context.cookies()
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
        content, stored = content_of(self.database), self.page.evaluate("({...localStorage})")
        for url in urls:
            trail = [url]
            while trail:
                self._press_on(self._follow(*trail))
                self._restore(content)
                self.page.evaluate("(items) => restoreStorage(items)", stored)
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
        self.page.goto(self.site + url)
        return self._await_rest("() => look()")["kinds"]

    def _press(self, kind):
        self.trail.append(kind)
        self.pressed.add(kind)
        before = content_of(self.database)
        state = self._await_rest("(kind) => press(kind)", kind)
        if state["wasSentAside"]:
            self._restore(before)  # to match the page, which has not moved on
            self.trail.pop()
        return state["kinds"]

    def _restore(self, content):
        put_back(self.database, content)
        self.page.context.add_cookies(self.cookies)  # for Log out

    def _await_rest(self, script, argument=None):
        try:
            state = self.page.evaluate(script, argument)
        except Error as error:
            if "Execution context was destroyed" not in error.message:
                raise
            return self._await_rest("() => look()")  # on the page that it led to
        for kind in state["kinds"]:
            self.trails.setdefault(kind, [*self.trail, kind])
        return state

    def _check_console(self, line):
        """Chromium reports every error status here. A 422 is a form that shows its errors."""
        if line.type == "error" and "status of 422" not in line.text:
            self._note(f"{line.text} ({line.location['url']})")

    def _note(self, fault):
        self.faults.append(f"{' → '.join(self.trail)}: {fault}")
