"""The limits of a PUT.

An import or an archive can store more than they allow, and a change of time zone can move a year.
So that PUT takes whatever GET gives, each limit stretches as far as the stored workout goes.
"""

from collections.abc import Iterator
from datetime import MAXYEAR, MINYEAR, datetime
from typing import NamedTuple

from recommendations.api.schemas import SetIn, SetOut, WorkoutIn, WorkoutOut
from training.athletes.models import Athlete
from training.exchange.cells.dates import YEARS
from training.log.models import Workout
from training.log.whole_workout import in_utc
from training.log.workouts.find import Refused
from training.log.workouts.forms import NOTES_LENGTH


class Limit(NamedTuple):
    least: float
    most: float
    problem: str = "It must be from {least:,} to {most:,}."


LIMITS = {
    "year": Limit(YEARS[0], YEARS[-1], "The year must be from {least} to {most}."),
    "exercises": Limit(0, 100, "A workout has at most {most} exercises."),
    "all sets": Limit(0, 2000, "A workout has at most {most} sets."),
    "sets": Limit(0, 200, "An exercise has at most {most} sets."),
    "text": Limit(0, NOTES_LENGTH, "It may have at most {most:,} characters."),
    "weight": Limit(-999, 99_999),
    "reps": Limit(0, 999_999),
    "seconds": Limit(0, 999_999),
    "metres": Limit(0, 9_999_999),
}

Measure = tuple[str, str, float]  # a field, the name of its limit, and its size


def check_limits(athlete: Athlete, given: WorkoutIn, stored: Workout | None) -> None:
    limits = dict(LIMITS)
    if stored:
        for _, name, size in _measures(athlete, WorkoutOut.model_validate(stored)):
            least, most, problem = limits[name]
            limits[name] = Limit(min(least, size), max(most, size), problem)
    for field, name, size in _measures(athlete, given):
        if not limits[name].least <= size <= limits[name].most:
            least, most, problem = LIMITS[name]
            raise Refused(f"{field}: {problem.format(least=least, most=most)}")


def _measures(athlete: Athlete, workout: WorkoutIn | WorkoutOut) -> Iterator[Measure]:
    yield "started_at", "year", _year(athlete, workout.started_at)
    if workout.ended_at:
        yield "ended_at", "year", _year(athlete, workout.ended_at)
    yield "notes", "text", len(workout.notes)
    yield "entries", "exercises", len(workout.entries)
    yield "entries", "all sets", sum(len(entry.sets) for entry in workout.entries)
    for place in range(len(workout.entries)):
        entry, field = workout.entries[place], f"entries.{place}"
        yield f"{field}.notes", "text", len(entry.notes)
        yield f"{field}.prescription", "text", len(entry.prescription or "")
        yield f"{field}.sets", "sets", len(entry.sets)
        for number in range(len(entry.sets)):
            yield from _set_measures(athlete, entry.sets[number], f"{field}.sets.{number}")


def _set_measures(athlete: Athlete, done: SetIn | SetOut, field: str) -> Iterator[Measure]:
    yield f"{field}.notes", "text", len(done.notes)
    if done.done_at:
        yield f"{field}.done_at", "year", _year(athlete, done.done_at)
    for name in ("weight", "reps", "seconds", "metres"):
        if (figure := getattr(done, name)) is not None:
            yield f"{field}.{name}", name, figure


def _year(athlete: Athlete, moment: datetime) -> int:
    """On the athlete's clock, as GET gives it."""
    if moment.year in (MINYEAR, MAXYEAR):
        return moment.year  # in another zone it may be off the calendar
    return in_utc(moment, athlete).astimezone(athlete.zone).year
