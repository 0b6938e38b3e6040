"""Lets a worker keep what it has read of an athlete, until any worker writes to it.

The athlete's row, which every request loads anyway, has a revision. `replace_after_writes` sees
every statement and replaces that revision, so no code that writes has to remember to. A second
revision outlives the logging of sets, which is most writes.
"""

import re
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar
from uuid import UUID, uuid4

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import QuerySet

from training.athletes.models import Athlete

ATHLETES_KEPT = 24
MOST_VALUES = 40  # of one athlete; past that, they are read afresh
WRITE = re.compile(r'\s*(?:INSERT(?: OR \w+)? INTO|UPDATE|DELETE FROM)\s+"?(\w+)', re.IGNORECASE)
# Nothing that is kept may be read from these tables.
UNWATCHED = ("django_", "axes_", "config_", "rest_alerts_", "athletes_apitoken", "log_receipt")
WORKOUT_TABLES = ("log_workout", "log_entry", "log_set")

Values = dict[Hashable, Any]
P = ParamSpec("P")
T = TypeVar("T")
Reader = Callable[Concatenate[Athlete, P], T]


@dataclass
class Scope:
    """Whose data the running code may write."""

    athletes: QuerySet[Athlete]
    reader_id: int | None = None
    values: Values | None = None  # those kept for that reader, until the first write
    settings: Values | None = None  # likewise


_scope = ContextVar[Scope | None]("scope", default=None)
_is_replacing = ContextVar("is_replacing", default=False)


@contextmanager
def acting_for(athlete: Athlete | None, uses_kept_values: bool = False) -> Iterator[None]:
    """A write in here replaces only this athlete's revision. Any other replaces everyone's."""
    scope = Scope(Athlete.objects.filter(pk=athlete.pk) if athlete else Athlete.objects.none())
    if athlete and uses_kept_values:
        scope.reader_id = athlete.pk
        scope.values = _values_at(_shelf((athlete.pk, "data")), athlete.data_revision)
        scope.settings = _values_at(_shelf((athlete.pk, "settings")), athlete.settings_revision)
    token = _scope.set(scope)
    try:
        yield
    finally:
        _scope.reset(token)


def kept_until_a_write(read: Reader[P, T]) -> Reader[P, T]:
    """For a function of the stored rows and its arguments alone, and so not of the clock.

    Requests share its result, which nobody may change.
    """
    return _kept(read, lambda scope: scope.values)


def kept_through_workouts(read: Reader[P, T]) -> Reader[P, T]:
    """As `kept_until_a_write`, for a function that reads none of WORKOUT_TABLES."""
    return _kept(read, lambda scope: scope.settings)


def _kept(read: Reader[P, T], values_of: Callable[[Scope], Values | None]) -> Reader[P, T]:
    @wraps(read)
    def kept(athlete: Athlete, /, *args: P.args, **kwargs: P.kwargs) -> T:
        scope = _scope.get()
        if not scope or scope.reader_id != athlete.pk or (values := values_of(scope)) is None:
            return read(athlete, *args, **kwargs)
        key = (read, args, *kwargs.items())
        if key not in values:
            values[key] = read(athlete, *args, **kwargs)
        value: T = values[key]
        return value

    return kept


@lru_cache(maxsize=2 * ATHLETES_KEPT)
def _shelf(owner: tuple[int, str]) -> dict[UUID, Values]:
    """For an athlete and a kind of revision. It holds the values of one revision at a time."""
    return {}


def _values_at(shelf: dict[UUID, Values], revision: UUID) -> Values:
    values = shelf.get(revision)
    if values is None or len(values) > MOST_VALUES:
        shelf.clear()
        values = shelf[revision] = {}
    return values


def replace_after_writes(execute: Callable[..., Any], sql: str, *more: Any) -> Any:
    result = execute(sql, *more)
    written = WRITE.match(sql)
    if written and not written[1].startswith(UNWATCHED) and not _is_replacing.get():
        scope = _scope.get() or Scope(Athlete.objects.all())
        scope.values = scope.settings = None
        revisions = {"data_revision": uuid4()}
        if written[1] not in WORKOUT_TABLES:
            revisions["settings_revision"] = uuid4()
        token = _is_replacing.set(True)
        try:
            scope.athletes.update(**revisions)
        finally:
            _is_replacing.reset(token)
    return result


def watch_writes(connection: BaseDatabaseWrapper, **kwargs: Any) -> None:
    if replace_after_writes not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, replace_after_writes)
