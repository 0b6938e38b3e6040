"""Turns the body of a PUT into the workout to store."""

from decimal import Decimal

from recommendations.api.limits import check_limits
from recommendations.api.schemas import EntryIn, SetIn, WorkoutIn
from training.athletes.models import Athlete
from training.library.catalogue import catalogue_for
from training.log.models import Workout
from training.log.set_lines import BadLine, parse_lines
from training.log.whole_workout import WholeEntry, WholeSet, WholeWorkout, in_utc
from training.log.workouts.find import Refused


def whole_workout(athlete: Athlete, given: WorkoutIn, stored: Workout | None) -> WholeWorkout:
    check_limits(athlete, given, stored)
    start = in_utc(given.started_at, athlete)
    end = given.ended_at and in_utc(given.ended_at, athlete)
    if end and end < start:
        raise Refused("ended_at: It is before started_at.")
    if not (given.entries or given.notes):
        raise Refused("entries: A workout needs a set or a note.")
    entries = (_entry(athlete, each, f"entries.{n}") for n, each in enumerate(given.entries))
    duration = end - start if end else None
    return WholeWorkout(start, tuple(entries), given.title, given.notes, duration)


def _entry(athlete: Athlete, given: EntryIn, field: str) -> WholeEntry:
    lift = catalogue_for(athlete).by_slug.get(given.exercise or "")
    if not lift and given.exercise is not None:
        raise Refused(f"{field}.exercise: “{given.exercise}” is not the slug of an exercise.")
    if not (name := given.logged_as.strip() or (lift.name if lift else "")):
        raise Refused(f"{field}.exercise: Give a slug, or else a name in logged_as.")
    sets = (_set(athlete, each) for each in given.sets)
    conventions = (given.bodyweight_included, given.weight_is_total)
    try:
        lines = parse_lines(given.prescription) if given.prescription else ()
    except BadLine as mistake:
        raise Refused(f"{field}.prescription: {mistake}") from None
    return WholeEntry(
        name,
        tuple(sets),
        given.notes,
        given.superset,
        *conventions,
        chosen=lift,
        prescription=lines,
    )


def _set(athlete: Athlete, given: SetIn) -> WholeSet:
    return WholeSet(
        unit=given.unit or athlete.unit,
        weight=_rounded(given.weight, 3),
        reps=given.reps,
        seconds=given.seconds,
        metres=_rounded(given.metres, 2),
        rpe=_rounded(given.rpe, 1),
        kind=given.kind,
        notes=given.notes,
        done_at=given.done_at and in_utc(given.done_at, athlete),
    )


def _rounded(number: float | None, places: int) -> Decimal | None:
    return None if number is None else Decimal(f"{number:.{places}f}")
