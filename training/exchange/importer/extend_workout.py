"""Adds to a stored workout the sets that a longer export has of it."""

from collections.abc import Sequence

from training.exchange.importer.store import Lifts, store_sets
from training.library.models import NAME_LENGTH
from training.log.models import Workout
from training.log.order import next_position
from training.log.programmes.store import session_changed
from training.log.whole_workout import WholeEntry


def extend_workout(workout: Workout, entries: Sequence[WholeEntry], lifts: Lifts) -> list[str]:
    """Adds these entries' sets to the workout, and returns the ids of the new sets."""
    ids = []
    for parsed in entries:
        lift = lifts.get(parsed.exercise)
        alike = {
            "logged_as": parsed.name[:NAME_LENGTH],
            "exercise_id": lift.id if lift else None,
            "bodyweight_included": bool(parsed.bodyweight_included),
            "weight_is_total": bool(parsed.weight_is_total),
        }
        entry = workout.entries.filter(**alike).last() or workout.entries.create(
            position=next_position(workout.entries), notes=parsed.notes, **alike
        )
        ids += store_sets(entry, parsed, lifts, next_position(entry.sets))
    session_changed(workout)
    return ids
