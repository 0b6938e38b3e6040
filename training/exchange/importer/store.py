"""Turns parsed workouts into the log's rows."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from functools import lru_cache
from itertools import count
from uuid import UUID, uuid4

from django.db import connection
from django.utils import timezone

from training.athletes.models import Athlete
from training.exchange.values import ParsedEntry, ParsedSet, ParsedWorkout
from training.library.lift import Lift
from training.library.models import NAME_LENGTH
from training.log.models import Entry, ImportBatch, Set, Workout
from training.log.review.doubtful_sets import review_of
from training.log.values import NOON

Lifts = Mapping[Lift | str, Lift]  # by ParsedEntry.exercise; unmapped ones are absent
Values = tuple[str | int | None, ...]

WORKOUTS_AT_ONCE = 200  # bounds the memory that rows take on their way in
# Plain SQL, because making a model of every entry and set would double an import's time.
INSERT_ENTRY = f"""
    INSERT INTO {Entry._meta.db_table} (workout_id, position, logged_as, exercise_id, notes,
    superset, bodyweight_included, weight_is_total, uuid)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s)
"""
INSERT_SET = f"""
    INSERT INTO {Set._meta.db_table}
    (id, entry_id, position, kind, weight, unit, reps, seconds, metres, rpe, notes, done_at, review)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s)
"""


def start_of(workout: ParsedWorkout, athlete: Athlete) -> datetime:
    if isinstance(workout.start, datetime):
        return _in_utc(workout.start, athlete)
    noon = _in_utc(datetime.combine(workout.start, NOON), athlete)
    # Tomorrow may be today where the file was written. A later date must not count as done now.
    is_done = workout.start <= athlete.today() + timedelta(days=1)
    return min(noon, timezone.now()) if is_done else noon


def day_of(workout: ParsedWorkout, athlete: Athlete) -> date:
    if isinstance(workout.start, datetime):
        return workout.day or athlete.date_of(start_of(workout, athlete))
    return workout.start


def review_for(done: ParsedSet, lift: Lift | None) -> str:
    return review_of(done, lift) if done.review is None else done.review


def store(batch: ImportBatch, parsed: list[ParsedWorkout], lifts: Lifts) -> list[UUID]:
    """Returns the uuid of each."""
    some = (parsed[n : n + WORKOUTS_AT_ONCE] for n in range(0, len(parsed), WORKOUTS_AT_ONCE))
    return [workout.uuid for each in some for workout in _store_some(batch, each, lifts)]


def store_sets(entry: Entry, parsed: ParsedEntry, lifts: Lifts, position: int) -> list[str]:
    """Returns their ids."""
    rows = list(_set_rows([(entry.pk, parsed)], lifts, entry.workout.athlete, position))
    with connection.cursor() as cursor:
        cursor.executemany(INSERT_SET, rows)
    return [str(UUID(str(row[0]))) for row in rows]


def _store_some(batch: ImportBatch, parsed: list[ParsedWorkout], lifts: Lifts) -> list[Workout]:
    workouts = Workout.objects.bulk_create([_workout(batch, p) for p in parsed])
    entry_rows = [
        _entry_row(workout, position, entry, lifts.get(entry.exercise))
        for workout, source in zip(workouts, parsed, strict=True)
        for position, entry in enumerate(source.entries)
    ]
    with connection.cursor() as cursor:
        cursor.executemany(INSERT_ENTRY, entry_rows)
        ids = Entry.objects.filter(workout__in=workouts).order_by("id").values_list("id", flat=True)
        entries = zip(ids, (entry for source in parsed for entry in source.entries), strict=True)
        cursor.executemany(INSERT_SET, list(_set_rows(entries, lifts, batch.athlete)))
    return workouts


def _workout(batch: ImportBatch, parsed: ParsedWorkout) -> Workout:
    started_at = start_of(parsed, batch.athlete)
    return Workout(
        athlete_id=batch.athlete_id,
        batch_id=batch.pk,
        title=parsed.title[:NAME_LENGTH],
        notes=parsed.notes,
        started_at=started_at,
        ended_at=None if parsed.duration is None else started_at + parsed.duration,
        date=day_of(parsed, batch.athlete),
        time_known=parsed.is_timed,
    )


def _entry_row(workout: Workout, position: int, parsed: ParsedEntry, lift: Lift | None) -> Values:
    return (
        workout.pk,
        position if parsed.position is None else parsed.position,
        parsed.name[:NAME_LENGTH],
        lift.id if lift else None,
        parsed.notes,
        parsed.superset,
        parsed.bodyweight_included,
        parsed.weight_is_total,
        uuid4().hex,
    )


def _set_rows(
    entries: Iterable[tuple[int, ParsedEntry]],
    lifts: Lifts,
    athlete: Athlete,
    first_position: int = 0,
) -> Iterator[Values]:
    # Consecutive ids fall on one page of the index, where random ones would touch them all.
    ids = count(uuid4().int)
    for entry_id, parsed in entries:
        lift = lifts.get(parsed.exercise)
        for position, done in enumerate(parsed.sets, first_position):
            yield (
                f"{next(ids):032x}",
                entry_id,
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


def _in_utc(moment: datetime, athlete: Athlete) -> datetime:
    return moment.replace(tzinfo=moment.tzinfo or athlete.zone).astimezone(UTC)


def _timestamp(moment: datetime, athlete: Athlete) -> str | None:
    return connection.ops.adapt_datetimefield_value(_in_utc(moment, athlete))


@lru_cache(maxsize=1024)
def _rounded(number: Decimal | None, places: int) -> str | None:
    return None if number is None else f"{number:.{places}f}"
