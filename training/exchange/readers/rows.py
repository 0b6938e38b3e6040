"""What the readers share: from a row per set to workouts, with every other row accounted for."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby

from training.exchange.errors import SkippedRow
from training.exchange.table import Row
from training.exchange.values import ParsedEntry, ParsedSet, ParsedWorkout, Skipped


@dataclass(frozen=True, slots=True)
class SetRow:
    start: datetime
    exercise: str
    done: ParsedSet
    title: str = ""
    duration: timedelta | None = None
    workout_notes: str = ""
    exercise_notes: str = ""
    superset: int | None = None


def gather(
    rows: Iterable[Row], read_row: Callable[[Row], SetRow]
) -> tuple[list[ParsedWorkout], Skipped]:
    """Workouts, oldest first, with their sets in file order; and the rows left out."""
    by_start: dict[datetime, list[SetRow]] = defaultdict(list)
    skipped: Skipped = {}
    for row in rows:
        try:
            found = _checked(row, read_row)
        except SkippedRow as reason:
            skipped.setdefault(str(reason), []).append(row.line)
        else:
            by_start[found.start].append(found)
    return sorted(map(_workout, by_start.values()), key=lambda workout: workout.key), skipped


def _checked(row: Row, read_row: Callable[[Row], SetRow]) -> SetRow:
    if row.damage:
        raise SkippedRow(row.damage)
    found = read_row(row)
    if not found.exercise:
        raise SkippedRow("no exercise name")
    if not (found.done.weight or found.done.reps or found.done.seconds or found.done.metres):
        raise SkippedRow("no weight, repetitions, time or distance")
    return found


def _workout(rows: list[SetRow]) -> ParsedWorkout:
    runs = groupby(rows, lambda row: (" ".join(row.exercise.split()), row.superset))
    return ParsedWorkout(
        start=rows[0].start,
        entries=tuple(_entry(name, list(run)) for (name, _), run in runs),
        title=rows[0].title,
        notes=_once_each(row.workout_notes for row in rows),
        duration=rows[0].duration,
    )


def _entry(name: str, rows: list[SetRow]) -> ParsedEntry:
    notes = _once_each(row.exercise_notes for row in rows)
    return ParsedEntry(name, tuple(row.done for row in rows), notes, rows[0].superset)


def _once_each(notes: Iterable[str]) -> str:
    return "\n".join(note for note in dict.fromkeys(notes) if note)


def with_line_breaks(note: str) -> str:
    """Some exports write a line break as a backslash and an n."""
    return note.replace("\\n", "\n")
