"""Adding an exercise to a workout, and swapping one for another."""

from collections.abc import Sequence

from django.db import transaction

from training.library.lift import OTHER, Lift
from training.log.history.last_time import previous_entries
from training.log.models import Entry, SetKind, Workout
from training.log.order import next_position
from training.log.outline import MAX_SETS, Slot

USUAL_SETS = 3


def add_entries(workout: Workout, slots: Sequence[Slot]) -> list[Entry]:
    """A slot of 0 sets gets as many as last time. Last time's warm-ups come on top."""
    last_times = previous_entries(workout.athlete, (s.lift.id for s in slots), workout.started_at)
    entries = []
    for position, slot in enumerate(slots, next_position(workout.entries)):
        lift = slot.lift
        entry = Entry(workout=workout, position=position, exercise_id=lift.id, logged_as=lift.name)
        entry.rep_min, entry.rep_max, entry.superset = slot.rep_min, slot.rep_max, slot.superset
        entry.planned_sets = slot.sets or (1 if lift.category == OTHER else USUAL_SETS)
        if earlier := last_times.get(lift.id):
            last = earlier.pop(0)
            kinds = [done.kind for done in last.sets.all()]
            warmups = kinds.count(SetKind.WARMUP)
            entry.planned_sets = min(slot.sets + warmups if slot.sets else len(kinds), MAX_SETS)
            # Its numbers will fill the rows, so they have to be read the same way.
            entry.bodyweight_included = last.bodyweight_included
            entry.weight_is_total = last.weight_is_total
        entries.append(entry)
    return Entry.objects.bulk_create(entries)


@transaction.atomic
def replace_entry(entry: Entry, lift: Lift) -> Entry:
    """The sets still to do go to a new entry. The old one keeps its own, even any still unsent."""
    if not entry.planned_sets and (
        swapped := entry.workout.entries.filter(exercise_id=lift.id).last()
    ):
        return swapped  # a second tap
    done = entry.sets.count()
    slot = Slot(
        lift, max(0, entry.planned_sets - done), entry.rep_min, entry.rep_max, entry.superset
    )
    [new] = add_entries(entry.workout, [slot])
    new.position, new.planned_sets = entry.position, slot.sets or new.planned_sets
    new.save(update_fields=["position", "planned_sets"])
    entry.planned_sets = 0
    entry.save(update_fields=["planned_sets"])
    return new
