"""A page of workouts from Hevy's API, as JSON. It holds what Hevy's CSV does."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from training.exchange.errors import RefusedFile
from training.exchange.limits import MAX_ROWS, check_count
from training.exchange.readers.apps import hevy
from training.exchange.tables.table import Table, new_row
from training.exchange.values import Answers, ParsedLog

# The CSV's column for each key.
OF_WORKOUT = {
    "title": "title",
    "description": "description",
    "start_time": "start time",
    "end_time": "end time",
}
OF_EXERCISE = {"title": "exercise title", "notes": "exercise notes", "superset_id": "superset id"}
OF_SET = {
    "type": "set type",
    "weight_kg": "weight kg",
    "reps": "reps",
    "distance_meters": "distance meters",
    "duration_seconds": "duration seconds",
    "rpe": "rpe",
    "custom_metric": "custom metric",
}
COLUMNS = [*OF_WORKOUT.values(), *OF_EXERCISE.values(), *OF_SET.values()]
EXPECTED = "Expected JSON from Hevy's API, with workouts, exercises and sets"


def recognises(start: str) -> bool:
    return start.lstrip().startswith(("{", "[")) and '":' in start


def read(text: str, answers: Answers) -> ParsedLog:
    check_count(text.count("{") + text.count("["), 2 * MAX_ROWS, "objects and lists")
    check_count(text.count(","), 10 * MAX_ROWS, "values")
    try:
        found = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise RefusedFile(f"{EXPECTED}, but it is damaged or cut off: {error}.") from error
    pages = found if isinstance(found, list) else [found]
    table = Table(COLUMNS, [])
    for page in _objects(pages):
        for workout in _objects(page.get("workouts", [page])):
            for cells in _sets(workout):
                table.add(new_row(len(table.rows) + 1, cells))  # a set's number stands for a line
    log, count = hevy.read(table, answers), pages[0].get("page_count") if pages else None
    if isinstance(count, int) and count > len(pages):
        return replace(
            log, notices=(f"Hevy has {count} pages of workouts. Import the others too.",)
        )
    return log


def _sets(workout: dict[str, Any]) -> Iterator[dict[str, str]]:
    of_workout = _cells(workout, OF_WORKOUT)
    for exercise in _objects(workout.get("exercises")):
        of_exercise = _cells(exercise, OF_EXERCISE)
        for done in _objects(exercise.get("sets")):
            yield of_workout | of_exercise | _cells(done, OF_SET)


def _objects(value: object) -> list[dict[str, Any]]:
    if not isinstance(value, list) or not all(isinstance(each, dict) for each in value):
        raise RefusedFile(f"{EXPECTED}.")
    return value


def _cells(source: dict[str, Any], columns: dict[str, str]) -> dict[str, str]:
    # JSON can spell a NUL and half a character, which a database cannot store.
    texts = {
        column: str(source[key]) for key, column in columns.items() if source.get(key) is not None
    }
    return {
        c: text.replace("\0", "").encode(errors="replace").decode() for c, text in texts.items()
    }
