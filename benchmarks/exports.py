"""Reads a folder of exports, with an expected.tsv that has the columns `file` and `unit`."""

import csv
import os
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path

import django

from training.exchange.importer.conventions import top_sets, with_conventions
from training.exchange.values import Answers, ParsedLog
from training.library.lift import Lift
from training.library.names import NameIndex
from training.library.shipped import shipped_lifts
from training.log.review.dumbbell_habit import Habit, dumbbell_question
from training.log.values import NOON, LoggedEntry, LoggedWorkout, logged_set
from training.log.whole_workout import WholeEntry, WholeWorkout

BODYWEIGHT_KG = 75


def listed(folder: Path) -> list[tuple[str, str]]:
    """Each file, with its unit."""
    with (folder / "expected.tsv").open(encoding="utf-8", newline="") as file:
        return [(row["file"], row["unit"]) for row in csv.DictReader(file, delimiter="\t")]


def parsed_logs(folder: Path) -> Iterator[tuple[str, ParsedLog]]:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    from training.exchange.readers import parse  # needs Django to be set up

    for file, unit in listed(folder):
        yield file, parse((folder / file).read_bytes(), Answers(unit=unit))


def lifters(folder: Path) -> Iterator[tuple[str, tuple[LoggedWorkout, ...]]]:
    """Each file as a new athlete in UTC would read it back after importing it, oldest first."""
    index = NameIndex(shipped_lifts())
    for name, log in parsed_logs(folder):
        yield name, _logged(log, index)


def _logged(log: ParsedLog, index: NameIndex) -> tuple[LoggedWorkout, ...]:
    names = {entry.name for workout in log.workouts for entry in workout.entries}
    lifts = {name: lift for name in names if (lift := index.match(name))}
    question = dumbbell_question(top_sets(log.workouts, lifts))
    habit = question.guess if question else Habit()
    parsed = sorted(with_conventions(log.workouts, lifts, habit), key=_start)
    workouts = (_workout(each, number, lifts) for number, each in enumerate(parsed, 1))
    return tuple(workout for workout in workouts if workout.entries)


def _start(workout: WholeWorkout) -> datetime:
    start = workout.start
    if not isinstance(start, datetime):
        start = datetime.combine(start, NOON)
    return start.replace(tzinfo=start.tzinfo or UTC).astimezone(UTC)


def _workout(parsed: WholeWorkout, number: int, lifts: Mapping[str, Lift]) -> LoggedWorkout:
    start = _start(parsed)
    entries = (_entry(entry, lifts.get(entry.name)) for entry in parsed.entries)
    return LoggedWorkout(
        start,
        parsed.day or start.date(),
        tuple(entry for entry in entries if entry.sets),
        id=number,
        title=parsed.title,
        ended_at=None if parsed.duration is None else start + parsed.duration,
    )


def _entry(parsed: WholeEntry, lift: Lift | None) -> LoggedEntry:
    from training.exchange.importer.store import review_for  # needs Django to be set up
    from training.log.models import Review

    return LoggedEntry(
        parsed.name,
        lift,
        tuple(logged_set(done) for done in parsed.sets if review_for(done, lift) != Review.FLAGGED),
        BODYWEIGHT_KG,
        bool(parsed.bodyweight_included),
        bool(parsed.weight_is_total),
        parsed.superset,
    )
