"""What an athlete's log holds or once held, in the terms that `same_workouts` compares."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import FloatField
from django.db.models.functions import Cast

from training.athletes.models import Athlete
from training.exchange.importer.same_workouts import ComparedSet, ComparedWorkout
from training.log.models import ImportKey, Set
from training.log.review.names import lifts_named
from training.log.whole_workout import WholeEntry, WholeWorkout

MARGIN = timedelta(days=2)  # for time zones


def remembered(entries: Sequence[WholeEntry]) -> list[list[Any]]:
    """Sets as `ImportKey.sets` keeps them."""
    return [
        [entry.name, float(done.weight or 0), done.unit, done.reps or done.seconds or 0]
        for entry in entries
        for done in entry.sets
    ]


def to_compare(athlete: Athlete, workout: WholeWorkout, ids: Mapping[str, int]) -> ComparedWorkout:
    """A file's workout, ready to compare. `ids` gives the exercise's id for a logged name."""
    sets = [ComparedSet(ids.get(name, name), *rest) for name, *rest in remembered(workout.entries)]
    start = workout.started_at(athlete) if workout.is_timed else None
    return ComparedWorkout(workout.local_date(athlete), start, sets, {workout.key})


def known_workouts(athlete: Athlete, first: date, last: date) -> list[ComparedWorkout]:
    """The log's workouts around these dates, and the imported ones that it no longer has.

    Each has every set that it was imported with, so that a deleted set does not come back.
    """
    stored = _stored(athlete, first - MARGIN, last + MARGIN)
    keys = list(athlete.import_keys.all())
    names = {name for key in keys for name, *_ in key.sets}
    ids = {name: lift.id for name, lift in lifts_named(athlete, names).items()}
    by_start = {(each.batch_id, each.start): each for each in stored.values()}
    gone: dict[object, ComparedWorkout] = {}
    imported: dict[ComparedWorkout, list[ComparedSet]] = defaultdict(list)
    for key in keys:
        day, start = _start_of(key, athlete)
        match = (
            stored.get(key.workout_uuid)
            if key.workout_uuid
            else by_start.get((key.batch_id, start or day))
        )
        workout = (
            match.workout
            if match
            else gone.setdefault(
                key.workout_uuid or key.pk, ComparedWorkout(day, start, [], is_closed=True)
            )
        )
        workout.keys.add(key.start)
        # The first release kept no sets, so one that is missing now may have been deleted.
        workout.is_closed |= not key.workout_uuid and start is not None
        imported[workout] += (ComparedSet(ids.get(name, name), *rest) for name, *rest in key.sets)
    for workout, sets in imported.items():
        workout.sets = _with_deleted(workout.sets, sets)
    return [*(each.workout for each in stored.values()), *gone.values()]


class Stored(NamedTuple):
    workout: ComparedWorkout
    batch_id: int | None
    start: date  # a datetime if the time is known


def _stored(athlete: Athlete, first: date, last: date) -> dict[UUID, Stored]:
    workouts = athlete.workouts.exclude(batch__is_sample=True).filter(date__range=(first, last))
    sets = defaultdict(list)
    rows = Set.objects.filter(entry__workout__in=workouts).values_list(
        *("entry__workout_id", "entry__exercise_id", "entry__logged_as"),
        *(Cast("weight", FloatField()), "unit", "reps", "seconds"),
    )
    for pk, exercise, name, weight, unit, reps, seconds in rows.order_by():
        sets[pk].append(ComparedSet(exercise or name, weight or 0, unit, reps or seconds or 0))
    found = {}
    for each in workouts.order_by("started_at", "id"):
        start = each.started_at if each.time_known else None
        compared = ComparedWorkout(each.date, start, sets[each.pk], uuid=each.uuid)
        found[each.uuid] = Stored(compared, each.batch_id, start or each.date)
    return found


def _start_of(key: ImportKey, athlete: Athlete) -> tuple[date, datetime | None]:
    text = key.start.partition(" #")[0]
    if "T" not in text:
        return date.fromisoformat(text), None
    start = datetime.fromisoformat(text)
    start = start.replace(tzinfo=start.tzinfo or athlete.zone)
    return athlete.date_of(start), start


def _with_deleted(stored: list[ComparedSet], imported: list[ComparedSet]) -> list[ComparedSet]:
    """The imported sets and those added since. A corrected set counts once, as it was imported."""
    added_here = Counter(d.exercise for d in stored) - Counter(d.exercise for d in imported)
    sets = list(imported)
    for done in (Counter(stored) - Counter(imported)).elements():
        if added_here[done.exercise]:
            added_here[done.exercise] -= 1
            sets.append(done)
    return sets
