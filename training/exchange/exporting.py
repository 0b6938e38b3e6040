"""Writes an athlete's log as CSV, a row per set."""

import csv
from datetime import datetime
from decimal import Decimal
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from training.athletes.models import Athlete
from training.athletes.units import plain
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
# starts with its own apostrophe gets one too, so that taking one off always restores it.
NEEDS_APOSTROPHE = ("=", "+", "-", "@", "\t", "\r", "\n", "'")


def export_log(athlete: Athlete, output: "SupportsWrite[str]") -> None:
    sets = Set.objects.filter(entry__workout__athlete=athlete).order_by(
        "entry__workout__started_at", "entry__workout_id", "entry__position", "entry_id", "position"
    )
    zone = athlete.zone
    writer = csv.writer(output)
    writer.writerow(COLUMNS)
    # Read in full first: an open cursor would keep SQLite's writers waiting on a slow pipe.
    for row in list(sets.values_list(*COLUMNS.values())):
        writer.writerow(_cell(value, zone) for value in row)


def _cell(value: object, zone: ZoneInfo) -> object:
    match value:
        case str() if value.startswith(NEEDS_APOSTROPHE):
            return f"'{value}"
        case datetime():
            return value.astimezone(zone).isoformat()
        case Decimal():
            return plain(value)
        case bool():
            return int(value)
    return value
