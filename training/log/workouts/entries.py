"""Adding an exercise to a workout, and swapping one for another."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction

from training.library.catalogue import catalogue_for
from training.library.lift import OTHER
from training.log.history.last_time import last_time
from training.log.history.read_history import read_history
from training.log.models import Entry, Workout
from training.log.order import next_position
from training.log.outline import MAX_SETS, Slot

USUAL_SETS = 3


def add_entries(workout: Workout, slots: Sequence[Slot]) -> list[Entry]:
    """A slot of 0 sets gets as many as last time. Last time's warm-ups come on top."""
    athlete, slugs = workout.athlete, [slot.lift.slug for slot in slots]
    history = read_history(athlete, catalogue_for(athlete), slugs, workout.started_at)
    seen: Counter[str] = Counter()
    entries = []
    for position, slot in enumerate(slots, next_position(workout.entries)):
        lift = slot.lift
        entry = Entry(workout=workout, position=position, exercise_id=lift.id, logged_as=lift.name)
        entry.rep_min, entry.rep_max, entry.superset = slot.rep_min, slot.rep_max, slot.superset
        entry.planned_sets = slot.sets or (1 if lift.category == OTHER else USUAL_SETS)
        if earlier := last_time(history, lift.slug, seen[lift.slug]):
            last = earlier.entry
            warmups = len(last.sets) - len(last.working_sets)
            entry.planned_sets = min(slot.sets + warmups if slot.sets else len(last.sets), MAX_SETS)
            # Its numbers will fill the rows, so they have to be read the same way.
            entry.bodyweight_included = last.bodyweight_included
            entry.weight_is_total = last.weight_is_total
        seen[lift.slug] += 1
        entries.append(entry)
    return Entry.objects.bulk_create(entries)


@transaction.atomic
def replace_entry(entry: Entry, swap: Slot) -> Entry:
    """The sets still to do go to a new entry. The old one keeps its own, even any still unsent."""
    if not entry.planned_sets and (
        swapped := entry.workout.entries.filter(exercise_id=swap.lift.id).last()
    ):
        return swapped  # a second tap
    done = entry.sets.count()
    slot = replace(swap, sets=max(0, entry.planned_sets - done))
    [new] = add_entries(entry.workout, [slot])
    new.position, new.planned_sets = entry.position, slot.sets or new.planned_sets
    new.save(update_fields=["position", "planned_sets"])
    entry.planned_sets = 0
    entry.save(update_fields=["planned_sets"])
    return new
