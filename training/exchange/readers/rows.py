"""What the readers share: from a row per set to workouts, with every other row accounted for."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple, TypeVar

from training.exchange.errors import SkippedRow
from training.exchange.tables.table import Row
from training.exchange.values import ParsedEntry, ParsedSet, ParsedWorkout, Skipped

Found = TypeVar("Found")

KINDS = {
    spelling: kind
    for kind, spellings in {
        "warmup": ("w", "warmup", "warm up", "warm-up", "warm_up"),
        "drop": ("d", "drop", "dropset", "drop set", "drop_set"),
        "failure": ("f", "failure"),
    }.items()
    for spelling in spellings
}


class SetRow(NamedTuple):
    start: date
    exercise: str
    done: ParsedSet
    title: str = ""
    duration: timedelta | None = None
    workout_notes: str = ""
    exercise_notes: str = ""
    superset: int | None = None


def read_each(rows: Iterable[Row], read_row: Callable[[Row], Found]) -> tuple[list[Found], Skipped]:
    found = []
    skipped: Skipped = {}
    for row in rows:
        try:
            if row.damage:
                raise SkippedRow(row.damage)
            found.append(read_row(row))
        except SkippedRow as reason:
            skipped.setdefault(str(reason), []).append(row.line)
    return found, skipped


def gather(
    rows: Iterable[Row], read_row: Callable[[Row], SetRow]
) -> tuple[list[ParsedWorkout], Skipped]:
    """For a file with a row per set: its workouts, and the rows left out."""
    found, skipped = read_each(rows, lambda row: checked(read_row(row)))
    return workouts_of(found), skipped


def checked(found: SetRow) -> SetRow:
    if not found.exercise:
        raise SkippedRow("no exercise name")
    if not (found.done.reps or found.done.weight or found.done.seconds or found.done.metres):
        raise SkippedRow("no weight, repetitions, time or distance")
    return found


def workouts_of(rows: Iterable[SetRow]) -> list[ParsedWorkout]:
    """Oldest first, with their sets in file order."""
    by_start: dict[date, list[SetRow]] = defaultdict(list)
    for row in rows:
        by_start[row.start].append(row)
    return sorted(map(_workout, by_start.values()), key=lambda workout: workout.key)


def _workout(rows: list[SetRow]) -> ParsedWorkout:
    runs = groupby(rows, lambda row: (" ".join(row.exercise.split()), row.superset))
    return ParsedWorkout(
        start=rows[0].start,
        entries=tuple(_entry(name, list(run)) for (name, _), run in runs),
        title=rows[0].title,
        notes=_once_each(row.workout_notes for row in rows),
        duration=rows[0].duration or None,
    )


def _entry(name: str, rows: list[SetRow]) -> ParsedEntry:
    notes = _once_each(row.exercise_notes for row in rows)
    return ParsedEntry(name, tuple(row.done for row in rows), notes, rows[0].superset)


def _once_each(notes: Iterable[str]) -> str:
    return "\n".join(with_line_breaks(note) for note in dict.fromkeys(notes) if note)


def with_line_breaks(note: str) -> str:
    """Some exports write a line break as a backslash and an n."""
    return note and note.replace("\\n", "\n").replace("\r\n", "\n").strip()


def is_yes(text: str) -> bool:
    return text.lower() in ("1", "1.0", "true", "yes", "y", "x", "wahr", "vrai", "verdadero")


def warmup_if(text: str) -> str:
    return "warmup" if is_yes(text) else "normal"
