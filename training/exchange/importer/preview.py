"""What an import's preview shows: workouts as they will be stored, and how the file was read."""

from collections.abc import Sequence
from typing import Any

from training.athletes.models import Athlete
from training.exchange.importer.import_log import ImportPlan
from training.exchange.tables.encodings import ENCODINGS, examples
from training.exchange.values import IGNORE, ROLES, Column
from training.log.values import LoggedEntry
from training.log.whole_workout import WholeWorkout

MOST_ENTRIES, MOST_SETS, MOST_LONGER = 30, 30, 10


def workouts_shown(athlete: Athlete, plan: ImportPlan) -> list[dict[str, Any]]:
    """The first and the last of the new ones, and those that gain sets."""
    new = sorted(plan.new, key=lambda workout: workout.started_at(athlete))
    labelled = (
        [("First", new[0]), ("Last", new[-1])] if new[1:] else [("New", each) for each in new]
    )
    labelled += [("Added to a workout of yours", each) for each in plan.longer[:MOST_LONGER]]
    return [_shown(athlete, plan, label, workout) for label, workout in labelled]


def _shown(athlete: Athlete, plan: ImportPlan, label: str, workout: WholeWorkout) -> dict[str, Any]:
    entries: list[dict[str, Any]] = []
    for entry in workout.entries[:MOST_ENTRIES]:
        lift = None if entry.name in plan.apart else plan.lifts.get(entry.exercise)
        name = lift.name if lift else entry.name
        logged = LoggedEntry(
            entry.name, lift, (), bodyweight_included=bool(entry.bodyweight_included)
        )
        entries.append(
            {
                "name": name,
                "logged_as": entry.name,
                "is_assisted": logged.is_assisted,
                "sets": entry.sets[:MOST_SETS],
            }
        )
    shown = sum(len(entry["sets"]) for entry in entries)
    return {
        "label": label,
        "title": workout.title,
        "day": workout.local_date(athlete),
        "start": workout.started_at(athlete) if workout.is_timed else None,
        "seconds": workout.duration and workout.duration.total_seconds(),
        "entries": entries,
        "more": sum(len(entry.sets) for entry in workout.entries) - shown,
    }


def columns_shown(columns: Sequence[Column]) -> list[dict[str, Any]]:
    return [
        {
            "column": column,
            "taken_for": ROLES.get(column.role, "Extra data from the app"),
            "chosen": column.role if column.role in ROLES else IGNORE,
        }
        for column in columns
        if column.example or column.role != IGNORE
    ]


def encodings_shown(content: bytes) -> list[tuple[str, str]]:
    """Each with a cell as it would read."""
    return [(name, f"{text} ({ENCODINGS[name]})") for name, text in examples(content).items()]
