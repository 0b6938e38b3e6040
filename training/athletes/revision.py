"""Lets a worker keep what it has read of an athlete, until any worker writes to it.

The athlete's row, which every request loads anyway, has three revisions. `replace_after_writes`
sees every statement and replaces them, so no code that writes has to remember to.
"""

import re
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar
from uuid import UUID, uuid4

from django.db.backends.base.base import BaseDatabaseWrapper

from training.athletes.models import Athlete
from training.common.cache_sizes import ATHLETES_KEPT
from training.common.plain_sql import run_sql

DATA = "data_revision"  # every write replaces it
HISTORY = "history_revision"  # it outlives the start of a workout, and the sets of the open one
SETTINGS = "settings_revision"  # it outlives every write to WORKOUT_TABLES
REVISIONS = (DATA, HISTORY, SETTINGS)

MOST_VALUES = 40  # under one revision; past that, they are read afresh
WRITE = re.compile(r'\s*(?:INSERT(?: OR \w+)? INTO|UPDATE|DELETE FROM)\s+"?(\w+)', re.IGNORECASE)
# Nothing that is kept may be read from these tables.
UNWATCHED = ("django_", "axes_", "config_", "rest_alerts_", "athletes_apitoken", "log_receipt")
WORKOUT_TABLES = ("log_workout", "log_entry", "log_set", "log_tombstone", "log_deletion")
REPLACING = "UPDATE athletes_athlete /* revisions */ SET "

Values = dict[Hashable, Any]
P = ParamSpec("P")
T = TypeVar("T")
Reader = Callable[Concatenate[Athlete, P], T]


@dataclass(frozen=True)
class Scope:
    """Whose data the running code may write, and what is kept of them until it does."""

    athlete_id: int | None
    values: dict[str, Values] = field(default_factory=dict)  # by revision


_scope = ContextVar[Scope | None]("scope", default=None)
_spares_history = ContextVar("spares_history", default=False)


@contextmanager
def acting_for(athlete: Athlete | None, uses_kept_values: bool = False) -> Iterator[None]:
    """A write in here replaces only this athlete's revisions. Any other replaces everyone's."""
    scope = Scope(athlete.pk if athlete else None)
    if athlete and uses_kept_values:
        scope.values.update((name, _values_of(athlete, name)) for name in REVISIONS)
    token = _scope.set(scope)
    try:
        yield
    finally:
        _scope.reset(token)


@contextmanager
def sparing_history(is_spared: bool = True) -> Iterator[None]:
    """For code that only starts a workout, or changes only the sets and the end of the open one."""
    token = _spares_history.set(is_spared)
    try:
        yield
    finally:
        _spares_history.reset(token)


def kept_by(revision: str) -> Callable[[Reader[P, T]], Reader[P, T]]:
    """For a function of its arguments and of the rows that the revision stands for.

    It must not read the clock. Requests share its result, which nobody may change.
    """

    def decorate(read: Reader[P, T]) -> Reader[P, T]:
        @wraps(read)
        def kept(athlete: Athlete, /, *args: P.args, **kwargs: P.kwargs) -> T:
            scope = _scope.get()
            if not (scope and scope.values and scope.athlete_id == athlete.pk):
                return read(athlete, *args, **kwargs)
            values, key = scope.values[revision], (read, args, *kwargs.items())
            if key not in values:
                values[key] = read(athlete, *args, **kwargs)
            value: T = values[key]
            return value

        return kept

    return decorate


@lru_cache(maxsize=len(REVISIONS) * ATHLETES_KEPT)
def _shelf(owner: tuple[int, str]) -> dict[UUID, Values]:
    """For an athlete and a kind of revision. It holds the values of one revision at a time."""
    return {}


def _values_of(athlete: Athlete, name: str) -> Values:
    shelf, revision = _shelf((athlete.pk, name)), getattr(athlete, name)
    values = shelf.get(revision)
    if values is None or len(values) > MOST_VALUES:
        shelf.clear()
        values = shelf[revision] = {}
    return values


def replace_after_writes(execute: Callable[..., Any], sql: str, *more: Any) -> Any:
    result = execute(sql, *more)
    written = WRITE.match(sql)
    if written and not written[1].startswith(UNWATCHED) and not sql.startswith(REPLACING):
        _replace(_outdated_by(written[1]))
    return result


def _outdated_by(table: str) -> tuple[str, ...]:
    if table not in WORKOUT_TABLES:
        return REVISIONS
    return (DATA,) if _spares_history.get() else (DATA, HISTORY)


def _replace(names: tuple[str, ...]) -> None:
    sql, fresh = REPLACING + ", ".join(f"{name} = %s" for name in names), [uuid4()] * len(names)
    if not (scope := _scope.get()):
        run_sql(sql, *fresh)
    elif scope.athlete_id:
        scope.values.clear()
        run_sql(f"{sql} WHERE id = %s", *fresh, scope.athlete_id)


def watch_writes(connection: BaseDatabaseWrapper, **kwargs: Any) -> None:
    if replace_after_writes not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, replace_after_writes)
