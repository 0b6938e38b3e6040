"""Writes an athlete's log as CSV, a row per set. The sample history is no part of it."""

import csv
import io
from collections import defaultdict
from datetime import datetime
from decimal import Decimal
from functools import lru_cache, partial
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from training.athletes.models import Athlete
from training.common.formatting import plain
from training.exchange.own_exercise_columns import DEFINITION_COLUMNS, definition_of
from training.library.catalogue import catalogue_for
from training.log.models import Set

if TYPE_CHECKING:
    from _typeshed import SupportsWrite

COLUMNS = {
    "started_at": "entry__workout__started_at",
    "workout": "entry__workout__title",
    "exercise": "entry__exercise__name",
    "logged_as": "entry__logged_as",
    "kind": "kind",
    "weight": "weight",
    "unit": "unit",
    "reps": "reps",
    "seconds": "seconds",
    "metres": "metres",
    "rpe": "rpe",
    "superset": "entry__superset",
    "notes": "notes",
    "exercise_notes": "entry__notes",
    "workout_notes": "entry__workout__notes",
    "ended_at": "entry__workout__ended_at",
    "date": "entry__workout__date",
    "time_known": "entry__workout__time_known",
    "exercise_position": "entry__position",
    "bodyweight_included": "entry__bodyweight_included",
    "weight_is_total": "entry__weight_is_total",
    "done_at": "done_at",
    "review": "review",
}
# A spreadsheet runs text that starts like this, unless an apostrophe comes first. Text that
# starts with its own apostrophe, or has space at an end, gets one too and so comes back unchanged.
NEEDS_APOSTROPHE = ("=", "+", "-", "@", "'")


def export_log(athlete: Athlete, output: "SupportsWrite[str]") -> None:
    own_sets = Set.objects.filter(entry__workout__athlete=athlete)
    sets = own_sets.exclude(entry__workout__batch__is_sample=True).order_by(
        "entry__workout__started_at", "entry__workout_id", "entry__position", "entry_id", "position"
    )
    cell = lru_cache(maxsize=4096, typed=True)(partial(_cell, zone=athlete.zone))
    own = {lift.id: definition_of(lift) for lift in catalogue_for(athlete).lifts if lift.is_own}
    no_definition = ("",) * len(DEFINITION_COLUMNS)
    numbers: dict[datetime, dict[int, int]] = defaultdict(dict)
    # Written in full first: an open cursor would keep SQLite's writers waiting on a slow pipe.
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*COLUMNS, "workout_number", *DEFINITION_COLUMNS])
    rows = sets.values_list("entry__workout_id", "entry__exercise_id", *COLUMNS.values())
    for workout_id, exercise_id, started_at, *values in rows.iterator():
        same_start = numbers[started_at]
        number = same_start.setdefault(workout_id, len(same_start) + 1)
        definition = own.get(exercise_id, no_definition)
        writer.writerow(map(cell, (started_at, *values, number, *definition)))
    output.write(text.getvalue())


def _cell(value: object, zone: ZoneInfo) -> object:
    match value:
        case str() if value.startswith(NEEDS_APOSTROPHE) or value != value.strip():
            return f"'{value}"
        case datetime():
            return value.astimezone(zone).isoformat()
        case Decimal():
            return plain(value)
        case bool():
            return int(value)
    return value
