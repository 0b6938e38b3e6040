"""Reads a programme's TOML text, and names the place of any mistake in it. Pure."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from itertools import count
from typing import Any, TypeVar

from training.log.programmes.definition import (
    Definition,
    Item,
    ProgrammeDay,
    Rule,
    Stage,
    Test,
    Track,
)
from training.log.set_lines import MAX_REPS, BadLine, SetLines, stored_lines

FORMAT = 1
MOST_BYTES = 64_000
MOST_DAYS, MOST_TRACKS, MOST_OF_A_LIST = 100, 100, 20
HIGHEST_DAY_ID = 999
LONGEST_NAME, LONGEST_ABOUT = 80, 1000
MOST_KEY_PARTS = 8  # tomllib's time and memory grow with the square of a dotted key's parts
# One that is never closed matches too, so that no text is scanned twice.
STRING_OR_COMMENT = re.compile(
    r'"""(?:\\.?|[^\\])*?(?:"{3,5}|\Z)|"(?:\\.?|[^"\\\n])*+"?'
    r"|'''.*?(?:'{3,5}|\Z)|'[^'\n]*+'?|#[^\n]*+",
    re.DOTALL,
)
DEEP_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MOST_KEY_PARTS}}}")
KINDS = {str: "text in quotes", bool: "true or false", list: "a list", dict: "a table"}
# Every programme has these, so that a lift added on the phone has a rule to take.
BUILT_IN_RULES = {
    "linear": Rule(failures=3, deload_percent=10),
    "double": Rule(Test.TOP_OF_RANGE),
    "fixed": Rule(Test.NONE),
}

Value = TypeVar("Value")


class BadProgramme(ValueError):
    pass


class Table:
    """Hands out a table's values, each checked, and notices the keys that nobody asked for."""

    def __init__(self, values: object) -> None:
        if not isinstance(values, dict):
            raise BadProgramme("This must be a table.")
        self.left: dict[str, Any] = dict(values)

    def take(self, key: str, kind: type[Value], default: Value | None = None) -> Value:
        value = self.left.pop(key, default)
        if not isinstance(value, kind):
            raise BadProgramme(f"“{key}” must be {KINDS[kind]}.")
        return value

    def text(self, key: str, default: str | None = None, longest: int = LONGEST_NAME) -> str:
        text = self.take(key, str, default).strip()
        if len(text) > longest or "\0" in text or not (text or default is not None):
            raise BadProgramme(f"“{key}” must have 1 to {longest} characters.")
        return text

    def number(self, key: str, most: float, default: float = 0, least: float = 0) -> float:
        value = self.left.pop(key, default)
        if type(value) not in (int, float) or not least <= value <= most:
            raise BadProgramme(f"“{key}” must be a number from {least:g} to {most:g}.")
        return float(value)

    def some(self, key: str, kind: type[Any], most: int) -> Any:
        values = self.take(key, kind)
        if not 1 <= len(values) <= most:
            raise BadProgramme(f"“{key}” must have 1 to {most} entries.")
        return values


@contextmanager
def _table(values: object, place: str = "") -> Iterator[Table]:
    try:
        yield (table := Table(values))
        if table.left:
            raise BadProgramme(f"“{next(iter(table.left))}” means nothing here.")
    except (BadProgramme, BadLine) as mistake:
        raise BadProgramme(f"{place}: {mistake}" if place else str(mistake)) from None


@lru_cache(maxsize=32)
def read_definition(text: str) -> Definition:
    if len(text.encode()) > MOST_BYTES:
        raise BadProgramme(f"A programme can have at most {MOST_BYTES // 1000} kB.")
    if DEEP_KEY.search(STRING_OR_COMMENT.sub("_", text)):
        raise BadProgramme(f"A dotted key can have at most {MOST_KEY_PARTS} parts.")
    try:
        source = tomllib.loads(text)
    except (ValueError, RecursionError) as mistake:
        raise BadProgramme(f"This is not a programme file, which is TOML: {mistake}.") from None
    with _table(source) as table:
        if table.number("format", 1000, FORMAT) != FORMAT:
            raise BadProgramme("It was saved by a later version of Freshset.")
        own_rules = table.take("rules", dict, {}).items()
        rules = BUILT_IN_RULES | {key: _rule(key, values) for key, values in own_rules}
        lifts = table.some("lifts", dict, MOST_TRACKS)
        tracks = {key: _track(key, values, rules, lifts) for key, values in lifts.items()}
        return Definition(
            name=table.text("name"),
            tracks=tracks,
            days=_days(table.some("days", list, MOST_DAYS), tracks),
            days_a_week=int(table.number("days_a_week", 7, default=3, least=1)),
            author=table.text("author", ""),
            about=table.text("about", "", LONGEST_ABOUT),
        )


def _rule(key: str, values: object) -> Rule:
    with _table(values, f"Rule “{key}”") as table:
        tests = {test.value: test for test in Test}
        if not (test := tests.get(table.text("test", Test.ALL_SETS.value))):
            raise BadProgramme(f"“test” must be one of: {', '.join(tests)}.")
        restart = table.number("restart_kg", 100) if "restart_kg" in table.left else None
        return Rule(
            test=test,
            is_per_cycle=table.take("per_cycle", bool, False),
            steps=_steps(table.take("steps", dict, {"0": 1})),
            climbs=table.take("climbs", bool, False),
            failures=int(table.number("failures", 20)),
            deload_percent=table.number("deload_percent", 90),
            deload_steps=int(table.number("deload_steps", 20)),
            restart_kg=restart,
        )


def _steps(values: dict[str, Any]) -> dict[int, int]:
    with _table(values, "“steps”") as table:
        counts = [key for key in map(str, range(MAX_REPS + 1)) if key in values]
        return {int(reps): int(table.number(reps, 20)) for reps in counts}


def _track(key: str, values: object, rules: Mapping[str, Rule], lifts: Mapping[str, Any]) -> Track:
    with _table(values, f"Lift “{key}”") as table:
        if not 0 < len(key) <= LONGEST_NAME or not key.isprintable():
            raise BadProgramme(f"Its key must have 1 to {LONGEST_NAME} characters.")
        exercise = table.text("exercise", key, longest=200)
        if (rule := table.text("rule", "fixed")) not in rules:
            raise BadProgramme(f"There is no rule “{rule}”.")
        leader = table.text("starts_from", "")
        if leader and (not isinstance(lifts.get(leader), dict) or "starts_from" in lifts[leader]):
            raise BadProgramme("“starts_from” must name a lift that starts from no other.")
        stages = table.some("stages", list, MOST_OF_A_LIST) if "stages" in table.left else []
        first = Stage(exercise, _lines(table))
        return Track(
            stages=(first, *(_stage(each, first) for each in stages)),
            rule=rules[rule],
            add_kg=table.number("add_kg", 100),
            add_percent=table.number("add_percent", 50),
            start_percent=table.number("start_percent", 150, default=70, least=1),
            starts_from=leader,
            label=table.text("label", ""),
        )


def _stage(values: object, first: Stage) -> Stage:
    with _table(values, "a stage") as table:
        return Stage(table.text("exercise", first.exercise, 200), _lines(table) or first.lines)


def _lines(table: Table) -> SetLines:
    return stored_lines(table.take("sets", str, "").strip())


def _days(tables: list[Any], tracks: Mapping[str, Track]) -> tuple[ProgrammeDay, ...]:
    """The days without an id take the lowest ones that are free, in order."""
    given = [each["id"] for each in tables if isinstance(each, dict) and "id" in each]
    free = (number for number in count() if number not in given)
    days: list[ProgrammeDay] = []
    for number, values in enumerate(tables, 1):
        day = _day(number, values, tracks, free)
        if any(other.id == day.id for other in days):
            raise BadProgramme(f"Day {number}: Another day has the same “id”. Leave it out.")
        days.append(day)
    return tuple(days)


def _day(
    number: int, values: object, tracks: Mapping[str, Track], free_ids: Iterator[int]
) -> ProgrammeDay:
    with _table(values, f"Day {number}") as table:
        items = tuple(_item(each, tracks) for each in table.some("lifts", list, MOST_OF_A_LIST))
        week = int(table.number("week", MOST_DAYS)) or None
        day_id = int(table.number("id", HIGHEST_DAY_ID)) if "id" in table.left else next(free_ids)
        return ProgrammeDay(table.text("name", "") or f"Day {number}", items, week, day_id)


def _item(values: object, tracks: Mapping[str, Track]) -> Item:
    with _table({"lift": values} if isinstance(values, str) else values) as table:
        if (key := table.text("lift")) not in tracks:
            raise BadProgramme(f"There is no lift “{key}”.")
        lines = _lines(table)
        if not (lines or tracks[key].stages[0].lines):
            raise BadProgramme(f"“{key}” needs “sets”, here or under [lifts].")
        return Item(
            key, lines, table.take("judged", bool, True), table.take("with_next", bool, False)
        )
