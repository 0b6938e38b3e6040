"""Between the API's schemas and the log's own values and rows."""

from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from django.utils import timezone

from recommendations.api.schemas import EntryIn, SetIn, WorkoutIn
from training.athletes.models import Athlete
from training.exchange.cells.dates import YEARS
from training.library.catalogue import catalogue_for
from training.log.models import Entry, Review, Set, Workout
from training.log.workouts.find import Refused
from training.log.workouts.put_workout import WholeEntry, WholeSet, WholeWorkout
from training.log.workouts.sets import Figures

MOST_SETS = 2000  # of a workout


def whole_workout(athlete: Athlete, given: WorkoutIn) -> WholeWorkout:
    start = _moment(athlete, given.started_at, "started_at")
    end = given.ended_at and _moment(athlete, given.ended_at, "ended_at")
    if end and end < start:
        raise Refused("ended_at: It is before started_at.")
    if not (given.entries or given.notes):
        raise Refused("entries: A workout needs a set or a note.")
    if sum(len(entry.sets) for entry in given.entries) > MOST_SETS:
        raise Refused(f"entries: A workout has at most {MOST_SETS} sets.")
    entries = [_entry(athlete, each, f"entries.{n}") for n, each in enumerate(given.entries)]
    return WholeWorkout(start, entries, given.title, given.notes, end, given.programme is False)


def _entry(athlete: Athlete, given: EntryIn, field: str) -> WholeEntry:
    lift = catalogue_for(athlete).by_slug.get(given.exercise or "")
    if not lift and given.exercise is not None:
        raise Refused(f"{field}.exercise: “{given.exercise}” is not the slug of an exercise.")
    if not (name := given.logged_as.strip() or (lift.name if lift else "")):
        raise Refused(f"{field}.exercise: Give a slug, or else a name in logged_as.")
    sets = [_set(athlete, each, f"{field}.sets.{n}") for n, each in enumerate(given.sets)]
    conventions = (given.bodyweight_included, given.weight_is_total)
    return WholeEntry(name, lift, sets, given.notes, given.superset, *conventions)


def _set(athlete: Athlete, given: SetIn, field: str) -> WholeSet:
    figures = Figures(
        unit=given.unit or athlete.unit,
        weight=_rounded(given.weight, 3),
        reps=given.reps,
        seconds=given.seconds,
        metres=_rounded(given.metres, 2),
        rpe=_rounded(given.rpe, 1),
        kind=given.kind,
    )
    done_at = given.done_at and _moment(athlete, given.done_at, f"{field}.done_at")
    return WholeSet(figures, given.notes, done_at)


def _rounded(number: float | None, places: int) -> Decimal | None:
    return None if number is None else Decimal(f"{number:.{places}f}")


def _moment(athlete: Athlete, moment: datetime, field: str) -> datetime:
    if moment.year not in YEARS:
        raise Refused(f"{field}: The year must be from {YEARS[0]} to {YEARS[-1]}.")
    return moment.replace(tzinfo=moment.tzinfo or athlete.zone).astimezone(UTC)


def workout_json(workout: Workout) -> dict[str, Any]:
    """Its entries, their exercises and their sets should have been prefetched."""
    return {
        "id": workout.uuid,
        "started_at": _local(workout.started_at),
        "ended_at": _local(workout.ended_at),
        "date": workout.date,
        "title": workout.title,
        "notes": workout.notes,
        "programme": workout.programme_id is not None,
        "in_progress": workout.in_progress,
        "entries": [_entry_json(entry) for entry in workout.entries.all() if entry.sets.all()],
    }


def _entry_json(entry: Entry) -> dict[str, Any]:
    names = ("logged_as", "notes", "superset", "bodyweight_included", "weight_is_total")
    return {name: getattr(entry, name) for name in names} | {
        "exercise": entry.exercise and entry.exercise.slug,
        "sets": [_set_json(done) for done in entry.sets.all()],
    }


def _set_json(done: Set) -> dict[str, Any]:
    names = ("kind", "weight", "unit", "reps", "seconds", "metres", "rpe", "notes")
    return {name: getattr(done, name) for name in names} | {
        "done_at": _local(done.done_at),
        "is_doubtful": done.review == Review.FLAGGED,
    }


def _local(moment: datetime | None) -> datetime | None:
    return moment and timezone.localtime(moment)
