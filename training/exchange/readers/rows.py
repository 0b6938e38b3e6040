"""What the readers share: from a row per set to workouts, with every other row accounted for."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from decimal import Decimal
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, TypeVar

from training.common.units import to_kg
from training.exchange.errors import SkippedRow
from training.exchange.tables.table import Row, column_name
from training.exchange.values import Skipped, WeighIn
from training.log.whole_workout import WholeEntry, WholeSet, WholeWorkout

Found = TypeVar("Found")

KINDS = {
    spelling: kind
    for kind, spellings in {
        "warmup": ("w", "warmup", "warm up", "warm-up", "warm_up", "warmup_set"),
        "drop": ("d", "drop", "dropset", "drop set", "drop_set"),
        "failure": ("f", "failure", "failure_set"),
    }.items()
    for spelling in spellings
}
YES = re.compile(r"1|1\.0|true|yes|y|x|done|completed|[✓✔]|wahr|vrai|verdadero|ja|s[ií]|sim|oui")
NO = re.compile(
    r"0|0\.0|false|no|n|skipped|planned|[✗✘❌]|"
    r"falsch|faux|falso|nein|non|não|nee|nej|nie|ne|ei|hayır|нет|いいえ|否"
)
LIGHTEST_BODY_KG, HEAVIEST_BODY_KG = 25, 350


class ParsedRow(NamedTuple):
    """One set of a file, with what its row says of its exercise and its workout."""

    start: date
    exercise: str
    done: WholeSet
    title: str = ""
    duration: timedelta | None = None
    workout_notes: str = ""
    exercise_notes: str = ""
    superset: int | None = None
    session: str = ""  # tells apart workouts that have the same start
    day: date | None = None  # on the athlete's calendar, if the file says


def read_each(rows: Iterable[Row], read_row: Callable[[Row], Found]) -> tuple[list[Found], Skipped]:
    found = []
    skipped: Skipped = {}
    for row in rows:
        try:
            if row.damage:
                raise SkippedRow(row.damage)
            found.append(read_row(row))
        except SkippedRow as reason:
            lines = skipped.setdefault(str(reason), [])
            lines += [] if lines[-1:] == [row.line] else [row.line]  # a line may hold several sets
    return found, skipped


def gather(
    rows: Iterable[Row], read_row: Callable[[Row], ParsedRow]
) -> tuple[list[WholeWorkout], Skipped]:
    """For a file with a row per set: its workouts, and the rows left out."""
    found, skipped = read_each(rows, lambda row: checked(read_row(row)))
    return workouts_of(found), skipped


def checked(found: ParsedRow) -> ParsedRow:
    if not found.exercise:
        raise SkippedRow("no exercise name")
    if not (found.done.reps or found.done.weight or found.done.seconds or found.done.metres):
        raise SkippedRow("no weight, repetitions, time or distance")
    return found


def workouts_of(rows: Iterable[ParsedRow]) -> list[WholeWorkout]:
    """Oldest first, with their sets in file order."""
    by_start: dict[date, dict[str, list[ParsedRow]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        by_start[row.start][row.session].append(row)
    workouts = (
        _workout(session, number)
        for sessions in by_start.values()
        for number, session in enumerate(sessions.values(), start=1)
    )
    return sorted(workouts, key=lambda workout: workout.key)


def _workout(rows: list[ParsedRow], number: int) -> WholeWorkout:
    runs = groupby(rows, lambda row: (" ".join(row.exercise.split()), row.superset))
    return WholeWorkout(
        start=rows[0].start,
        entries=tuple(_entry(name, list(run)) for (name, _), run in runs),
        title=rows[0].title,
        notes=_once_each(row.workout_notes for row in rows),
        duration=rows[0].duration or None,
        day=rows[0].day,
        number=number,
    )


def _entry(name: str, rows: list[ParsedRow]) -> WholeEntry:
    notes = _once_each(row.exercise_notes for row in rows)
    return WholeEntry(name, tuple(row.done for row in rows), notes, rows[0].superset)


def _once_each(notes: Iterable[str]) -> str:
    return "\n".join(with_line_breaks(note) for note in dict.fromkeys(notes) if note)


def with_line_breaks(note: str) -> str:
    """Some exports write a line break as a backslash and an n."""
    return note and note.replace("\\n", "\n").replace("\r\n", "\n").strip()


@lru_cache(maxsize=64)
def is_yes(text: str) -> bool:
    return bool(YES.fullmatch(column_name(text).rstrip(".")))


@lru_cache(maxsize=64)
def is_no(text: str) -> bool:
    return bool(NO.fullmatch(column_name(text).rstrip(".")))


def weigh_ins_of(found: Iterable[tuple[date | None, Decimal, str]]) -> dict[date, WeighIn]:
    """From days, weights and units. Apps write 0 where nobody was weighed."""
    return {
        date(day.year, day.month, day.day): WeighIn(round(weight, 2), unit)
        for day, weight, unit in found
        if day and LIGHTEST_BODY_KG <= to_kg(weight, unit) <= HEAVIEST_BODY_KG
    }


def with_equipment(exercise: str, equipment: str) -> str:
    adds_nothing = equipment.lower() == "none" or equipment.lower() in exercise.lower()
    return exercise if adds_nothing or not exercise else f"{exercise} ({equipment})"


def warmup_if(text: str) -> str:
    return "warmup" if is_yes(text) else "normal"
