"""Decides what each column of a sheet is, by its heading and its cells. In doubt, it asks."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from training.exchange.cells.units import weight_unit_in
from training.exchange.errors import ColumnQuestion, RefusedFile
from training.exchange.readers.sheet import signs
from training.exchange.readers.sheet.headings import columns_by_role
from training.exchange.tables.table import Table, column_name
from training.exchange.values import IGNORE, ROLES, Answers

AS_DONE = re.compile("actual|done|completed|used|lifted")
NUMBERED = re.compile(r"^[^#]*\d")
OF_A_SET = re.compile(r"set ?\d")
# A sheet has one of each of these, or one for each exercise of a row.
PLAIN_ROLES = ("unit", "rpe", "kind", "equipment", "distance", "superset", "seconds")
WORKOUT_ROLES = ("title", "workout_notes", "length", "end")
SURE, UNSURE = 0.8, 0.5  # shares of the rows


class Sheet(NamedTuple):
    """A table, with the roles of its columns."""

    table: Table
    roles: dict[str, str]

    def columns(self, role: str) -> list[str]:
        return [column for column in self.table.columns if self.roles.get(column) == role]


def roles_of_each(tables: list[Table], answers: Answers) -> list[Sheet]:
    """The answers are about one table, which is put first: the first that is in doubt, if any is.

    The other tables follow them in the columns that have the same headings.
    """
    first, *others = sorted(tables, key=_is_clear) if tables[1:] else tables
    said = {_named_column(first, name): role for role, name in answers.columns}
    sheets = [Sheet(first, _roles_of(first, said, answers.athlete))]
    for table in others:
        shared = {column: role for column, role in said.items() if column in table.columns}
        try:
            sheets.append(Sheet(table, _roles_of(table, shared, answers.athlete)))
        except ColumnQuestion as question:
            where = f"On the sheet “{table.sheet}”" if table.sheet else "Under another header"
            text = f"{where}: {question} That table may need an import of its own."
            raise ColumnQuestion(text, first.account(sheets[0].roles)) from question
    return sheets


def _is_clear(table: Table) -> bool:
    return not Guess(table, {}).doubts


def _roles_of(table: Table, said: dict[str, str], athlete: str) -> dict[str, str]:
    """By column. The athlete's answers come first, and the headings fill in the other roles."""
    guess = Guess(table, said, athlete)
    roles = {column: role for column, role in guess.roles.items() if role != IGNORE}
    found = set(roles.values())
    if any(role == "reps" and signs.holds_weights(table, c) for c, role in roles.items()):
        found.add("weight")
    needed = ("date", "exercise", *(() if "seconds" in found else ("reps",)))
    missing = [role for role in (*needed, *(() if said else ("weight",))) if role not in found]
    if missing:
        guess.doubts.insert(0, f"No column is recognised as {' or '.join(missing)}.")
    if guess.doubts:
        raise ColumnQuestion(" ".join(guess.doubts), table.account(roles))
    return roles


def _named_column(table: Table, name: str) -> str:
    if re.fullmatch(r"[0-9]{1,4}", name.strip()) and 1 <= int(name) <= len(table.columns):
        return table.columns[int(name) - 1]
    headings = list(map(column_name, table.headings))
    if headings.count(column_name(name)) == 1:
        return table.columns[headings.index(column_name(name))]
    if column_name(name) in headings:
        raise RefusedFile(f"Several columns are headed “{name}”. Give the number of one.")
    near = "".join(
        f" Is it “{each}”?" for each in get_close_matches(column_name(name), headings, 1)
    )
    raise RefusedFile(
        f"None of the {len(headings)} columns has the heading or number “{name}”.{near}"
    )


class Guess:
    def __init__(self, table: Table, said: dict[str, str], athlete: str = "") -> None:
        self.table, self.roles, self.doubts = table, dict(said), list[str]()
        self.open = columns_by_role(column for column in table.columns if column not in said)
        self._choose_date()
        self._choose_exercises()
        self._choose_people(athlete)
        self._choose_figures()
        self._choose_set_count()
        self._choose_durations()
        for role in ("done", "warmup"):
            self._take(role, [c for c in self.open[role] if signs.is_yes_or_no(table, c)])
        self._take("body_weight", [c for c in self.open["body_weight"] if signs.numbers(table, c)])
        self._take("notes", self.open["notes"])
        for role in PLAIN_ROLES:
            self._take(role, self._per_set_or_first(role, self.open[role]))
        for role in WORKOUT_ROLES:
            self._take(role, self._filled(self.open[role])[:1])

    def _choose_date(self) -> None:
        candidates = self.open["date"] or self.open["day"]
        if len(every := [*self.open["date"], *self.open["day"], *self.open["time"]]) > 1:
            candidates = signs.date_columns(self.table, every) or candidates
        if self._take("date", candidates[:1]):
            rivals = [
                c for c in candidates[1:] if signs.same_days(self.table, candidates[0], c) < SURE
            ]
            self._doubt_between("date", [candidates[0], *rivals])

    def _choose_exercises(self) -> None:
        if candidates := self.open["exercise"]:
            last_reps = max(map(self.table.columns.index, self.open["reps"]), default=0)
            trailing = [c for c in candidates if self.table.columns.index(c) > last_reps]
            candidates = [
                c for c in candidates if c not in trailing or self.table.example(c)
            ] or candidates
            if len(candidates) > len(self.open["reps"]):
                candidates = self._filled(candidates) or candidates[:1]
            is_side_by_side = len(candidates) <= len(self.open["reps"])
            if (
                self._take("exercise", candidates if is_side_by_side else candidates[:1])
                and not is_side_by_side
            ):
                self._doubt_between("exercise", candidates)
        elif not self._columns("exercise"):
            names = (c for c in self.open["title"] if signs.names_exercises(self.table, c))
            self._take("exercise", list(names)[:1])

    def _choose_people(self, athlete: str) -> None:
        """A column headed Name may name workouts, so it takes more than its heading."""
        named = [
            column for column in self._filled(self.open["athlete"]) if not weight_unit_in(column)
        ]
        day, exercise = self._first("date"), self._first("exercise")
        for column in self._filled([c for c in self.open["title"] if c == "name"]):
            is_asked_for = column_name(athlete) in map(column_name, self.table.cells(column))
            if is_asked_for or signs.shared_days(self.table, day, exercise, column) >= UNSURE:
                named.append(column)
        self._take("athlete", named[:1])

    def _choose_figures(self) -> None:
        """Sets may stand side by side. Of a plan and what was done, the latter counts."""
        weights, reps = (self._likeliest(self.open[role]) for role in ("weight", "reps"))
        exercises = max(1, len(self._columns("exercise")))
        if len(reps) > exercises and not all(map(NUMBERED.search, reps[1:])):
            reps = self._only_one("reps", self._filled(reps) or reps)
        self._take("reps", reps)
        if exercises == 1 and len(weights) not in (1, len(self._columns("reps"))):
            weights = [c for c in weights if signs.is_like_weights(self.table, c)] or weights[:1]
            units = set(map(weight_unit_in, weights))
            if units != {"kg", "lb"} or len(weights) % 2:
                weights = self._only_one("weight", weights)
        self._take("weight", weights)

    def _choose_set_count(self) -> None:
        """A column headed Sets may number them, and one headed Set may count them."""
        counts, numbers = self.open["sets"], self.open["set_number"]
        if self._columns("sets") or self._columns("set_number"):
            return
        if counts and len(self._columns("exercise")) == 1:
            share, highest = self._counting_up([*numbers, *counts][0])
            if share >= SURE and highest > 2 and not numbers:
                counts, numbers = [], counts
            elif share >= UNSURE:
                self._doubt_count(counts[0])
        elif len(numbers) == 1 and signs.never_one(self.table, numbers[0]):
            self._doubt_count(numbers[0])
        self._take("sets", self._per_set_or_first("sets", counts))
        self._take("set_number", numbers)

    def _counting_up(self, column: str) -> tuple[float, int]:
        day, exercise, person = map(self._first, ("date", "exercise", "athlete"))
        return signs.counting_up(self.table, day, exercise, person, column)

    def _choose_durations(self) -> None:
        reps = self._columns("reps")
        for column in self._filled([*self.open["duration"], *self.open["time"]]):
            if column in self.roles:
                continue
            is_duration = column in self.open["duration"]
            if signs.fills_in_for(self.table, column, reps):
                self.open["seconds"].append(column)
            elif is_duration and signs.is_one_a_day(
                self.table, column, [*self._columns("date"), *self._columns("athlete")]
            ):
                self.open["length"].append(column)
            elif is_duration:
                self.open["seconds"].append(column)
        clocks = self._filled([*self.open["time"], *self.open["date"]])
        clocks = [c for c in clocks if c not in self.open["seconds"]]
        self._take("time", [c for c in clocks if signs.is_time_of_day(self.table, c)][:1])

    def _likeliest(self, candidates: list[str]) -> list[str]:
        by_set = [column for column in candidates if OF_A_SET.match(column)]
        return by_set or [column for column in candidates if AS_DONE.search(column)] or candidates

    def _per_set_or_first(self, role: str, candidates: list[str]) -> list[str]:
        if len(candidates) in (len(self._columns("exercise")), len(self._columns("reps"))):
            return candidates
        return [] if self._columns(role) else self._only_one(role, self._filled(candidates))

    def _only_one(self, role: str, candidates: list[str]) -> list[str]:
        if not self._columns(role):
            self._doubt_between(role, candidates)
        return candidates[:1]

    def _take(self, role: str, columns: Sequence[str]) -> bool:
        """Unless the athlete has given that role to a column."""
        free = [] if self._columns(role) else [c for c in columns if c not in self.roles]
        self.roles |= dict.fromkeys(free, role)
        return bool(free)

    def _columns(self, role: str) -> list[str]:
        return [column for column in self.table.columns if self.roles.get(column) == role]

    def _first(self, role: str) -> str:
        return next(iter(self._columns(role)), "")

    def _filled(self, columns: list[str]) -> list[str]:
        return [c for c in columns if c not in self.roles and self.table.example(c)]

    def _doubt_between(self, role: str, columns: list[str]) -> None:
        if len(columns) > 1:
            options = " or ".join(map(self._heading, columns))
            self.doubts.append(f"{ROLES[role]} could be {options}.")

    def _doubt_count(self, column: str) -> None:
        self.doubts.append(f"{self._heading(column)} could count the sets, or number them.")

    def _heading(self, column: str) -> str:
        place = self.table.columns.index(column)
        return f"“{self.table.headings[place].strip()[:40]}” (column {place + 1})"
