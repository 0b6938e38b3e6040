"""Turns parsed workouts into the log's rows. Drafting them needs no lock, and storing them does."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from itertools import count
from typing import NamedTuple
from uuid import UUID, uuid4

from django.db import connection

from training.athletes.models import Athlete
from training.exchange.plain_inserts import Values, for_database, insert, insert_for_keys
from training.library.lift import Lift
from training.library.models import NAME_LENGTH
from training.log.models import Entry, ImportBatch, Set, Workout
from training.log.review.doubtful_sets import review_of
from training.log.whole_workout import WholeEntry, WholeSet, WholeWorkout, in_utc

Lifts = Mapping[Lift | str, Lift]  # by WholeEntry.exercise; unmapped ones are absent

WORKOUTS_AT_ONCE = 200  # bounds the memory that rows take on their way in
# A draft has these. The ids that are given under the lock go before them.
WORKOUT_FIELDS = (
    *("uuid", "title", "notes", "started_at", "ended_at"),
    *("date", "time_known", "is_open"),
)
ENTRY_FIELDS = (
    *("position", "logged_as", "notes", "superset"),
    *("bodyweight_included", "weight_is_total"),
)
SET_FIELDS = (
    *("position", "kind", "weight", "unit", "reps", "seconds"),
    *("metres", "rpe", "notes", "done_at", "review"),
)


class DraftEntry(NamedTuple):
    parsed: WholeEntry
    lift: Lift | None  # by which its sets were judged
    row: Values
    sets: list[Values]


class DraftWorkout(NamedTuple):
    uuid: UUID
    row: Values
    entries: list[DraftEntry]


def review_for(done: WholeSet, lift: Lift | None) -> str:
    return review_of(done, lift) if done.review is None else done.review


def draft(athlete: Athlete, parsed: Sequence[WholeWorkout], lifts: Lifts) -> list[DraftWorkout]:
    uuids = [uuid4() for _ in parsed]
    rows = (_workout_row(athlete, *each) for each in zip(uuids, parsed, strict=True))
    return [
        DraftWorkout(uuid, row, list(_draft_entries(athlete, workout, lifts)))
        for uuid, row, workout in zip(
            uuids, for_database(Workout, WORKOUT_FIELDS, rows), parsed, strict=True
        )
    ]


def store(batch: ImportBatch, drafts: Sequence[DraftWorkout], lifts: Lifts) -> None:
    """`lifts` may have own exercises that were made after the drafts."""
    for first in range(0, len(drafts), WORKOUTS_AT_ONCE):
        _store_some(batch, drafts[first : first + WORKOUTS_AT_ONCE], lifts)


def store_sets(entry: Entry, parsed: WholeEntry, lifts: Lifts, position: int) -> list[str]:
    """Adds sets to a stored entry, and returns their ids."""
    rows = _set_rows(entry.workout.athlete, parsed, lifts.get(parsed.exercise), position)
    return [str(UUID(each)) for each in _insert_sets([(entry.pk, rows)])]


def _store_some(batch: ImportBatch, drafts: Sequence[DraftWorkout], lifts: Lifts) -> None:
    rows = [(batch.pk, batch.athlete_id, *workout.row) for workout in drafts]
    workout_ids = insert_for_keys(Workout, ("batch", "athlete", *WORKOUT_FIELDS), rows)
    rows, sets, ids = [], [], _new_ids()
    for workout_id, workout in zip(workout_ids, drafts, strict=True):
        for entry in workout.entries:
            lift = lifts.get(entry.parsed.exercise)
            rows.append((workout_id, lift.id if lift else None, next(ids), *entry.row))
            is_judged = lift is entry.lift
            sets.append(entry.sets if is_judged else _set_rows(batch.athlete, entry.parsed, lift))
    entry_ids = insert_for_keys(Entry, ("workout", "exercise", "uuid", *ENTRY_FIELDS), rows)
    _insert_sets(zip(entry_ids, sets, strict=True))


def _insert_sets(by_entry: Iterable[tuple[int, list[Values]]]) -> list[str]:
    ids = _new_ids()
    rows = [(next(ids), entry_id, *row) for entry_id, sets in by_entry for row in sets]
    insert(Set, ("id", "entry", *SET_FIELDS), rows)
    return [row[0] for row in rows]


def _new_ids() -> Iterator[str]:
    """Consecutive ids fall on one page of an index, where random ones would touch them all."""
    return (f"{number:032x}" for number in count(uuid4().int))


def _workout_row(athlete: Athlete, uuid: UUID, parsed: WholeWorkout) -> Values:
    return (
        uuid,
        parsed.title[:NAME_LENGTH],
        parsed.notes,
        parsed.started_at(athlete),
        parsed.ended_at(athlete),
        parsed.local_date(athlete),
        parsed.is_timed,
        False,
    )


def _draft_entries(athlete: Athlete, workout: WholeWorkout, lifts: Lifts) -> Iterator[DraftEntry]:
    for position, parsed in enumerate(workout.entries):
        lift = lifts.get(parsed.exercise)
        row = (
            position if parsed.position is None else parsed.position,
            parsed.name[:NAME_LENGTH],
            parsed.notes,
            parsed.superset,
            parsed.bodyweight_included,
            parsed.weight_is_total,
        )
        yield DraftEntry(parsed, lift, row, _set_rows(athlete, parsed, lift))


def _set_rows(
    athlete: Athlete, parsed: WholeEntry, lift: Lift | None, first_position: int = 0
) -> list[Values]:
    return [
        (
            position,
            done.kind,
            _rounded(done.weight, 3),
            done.unit,
            done.reps,
            done.seconds,
            _rounded(done.metres, 2),
            _rounded(done.rpe, 1),
            done.notes,
            _timestamp(done.done_at, athlete) if done.done_at else None,
            review_for(done, lift),
        )
        for position, done in enumerate(parsed.sets, first_position)
    ]


def _timestamp(moment: datetime, athlete: Athlete) -> str | None:
    return connection.ops.adapt_datetimefield_value(in_utc(moment, athlete))


@lru_cache(maxsize=1024)
def _rounded(number: Decimal | None, places: int) -> str | None:
    return None if number is None else f"{number:.{places}f}"
