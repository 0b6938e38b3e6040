"""Between a stored workout's entries and the slots of an outline."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, repeat
from uuid import UUID, uuid4

from django.db.models import Exists, OuterRef, Q

from training.common.units import to_kg
from training.library.catalogue import Catalogue, catalogue_for
from training.library.lift import Lift
from training.library.preferences import preferences_of
from training.log.history.last_time import last_times
from training.log.history.read_history import read_history
from training.log.models import Entry, Set, Workout
from training.log.order import arrange, next_position
from training.log.outline import Outline, Slot, usual_sets
from training.log.remedies import half_of, halved
from training.log.remedy_store import read_remedies
from training.log.set_lines import MAX_SETS, stored_lines, text_of


def shown_entries(workout: Workout) -> list[Entry]:
    """One with neither sets nor rows is kept out of sight, as a phone may still hold its sets."""
    has_sets = Exists(Set.objects.filter(entry=OuterRef("pk")))
    return list(workout.entries.filter(has_sets | Q(planned_sets__gt=0)).select_related("exercise"))


def slot_of_entry(entry: Entry, catalogue: Catalogue) -> Slot:
    return Slot(
        lift=catalogue.by_id.get(entry.exercise_id or 0) or Lift.unmapped(entry.logged_as),
        sets=entry.planned_sets,
        rep_min=entry.rep_min,
        rep_max=entry.rep_max,
        superset=entry.superset,
        lines=stored_lines(entry.lines),
        warm_ups=entry.warm_ups,
        stands_in_for=catalogue.current.get(entry.stood_in_for),
        is_searching=bool(entry.is_searching),
        key=str(entry.uuid),
    )


def outline_of(workout: Workout, entries: Iterable[Entry]) -> Outline:
    catalogue = catalogue_for(workout.athlete)
    slots = tuple(slot_of_entry(entry, catalogue) for entry in entries)
    return Outline(workout.title, slots, workout.routine_id, day=workout.day)


def outline_repeating(earlier: Workout) -> Outline:
    """The exercises that were done in it, with as many working sets.

    Only a routine's rep ranges come along. The others are the coach's, and it finds them again.
    """
    entries = [entry for entry in earlier.entries.prefetch_related("sets") if entry.sets.all()]
    outline, slots = outline_of(earlier, entries), []
    for slot, entry in zip(outline.slots, entries, strict=True):
        sets = sum(done.logged.is_attempted for done in entry.sets.all())
        low, high = (slot.rep_min, slot.rep_max) if earlier.routine_id else (None, None)
        slots.append(Slot(slot.lift, sets, low, high, slot.superset, slot.lines))
    if not earlier.is_easy and read_remedies(earlier.athlete).is_easy(earlier.athlete.today()):
        slots = list(map(halved, slots))
    return replace(outline, slots=tuple(slots))


def store_entries(workout: Workout, slots: Sequence[Slot], ids: Sequence[UUID] = ()) -> list[Entry]:
    """Puts them at the end of the workout, under the `ids` that a phone has given them.

    Their supersets stay apart from those already there.
    """
    athlete, present = workout.athlete, shown_entries(workout)
    keys = [slot.lift.slug for slot in slots]
    history = read_history(athlete, catalogue_for(athlete), keys, workout.started_at)
    lasts = last_times(history, [*(entry.key for entry in present), *keys])[len(present) :]
    last_superset = max((entry.superset or 0 for entry in present), default=0)
    rows = zip(slots, lasts, chain(ids, repeat(None)), strict=False)
    totals = preferences_of(athlete).totals(slot.lift for slot in slots)
    entries = []
    for position, (slot, last, uuid) in enumerate(rows, next_position(workout.entries)):
        usual = len(last.entry.main_sets) if last else usual_sets(slot.lift)
        sets = slot.sets or (half_of(usual) if workout.is_easy and slot.lift.is_strength else usual)
        # The coach reads every row of an exercise as its very latest entry was meant.
        latest = history[slot.lift.slug][-1].entry if last else None
        is_total = totals.get(slot.lift.slug, bool(latest and latest.weight_is_total))
        entries.append(
            workout.entries.create(
                uuid=uuid or uuid4(),
                position=position,
                exercise_id=slot.lift.id or None,
                logged_as=slot.lift.name,
                planned_sets=min(sets, MAX_SETS),
                prescribed_sets=min(sets, MAX_SETS) if slot.reps or slot.lines else None,
                stood_in_for=slot.stands_in_for.slug if slot.stands_in_for else "",
                heaviest_kg=_heaviest_kg(workout, slot.lift, is_total),
                is_searching=slot.is_searching or None,
                rep_min=slot.rep_min,
                rep_max=slot.rep_max,
                lines=text_of(slot.lines),
                superset=None if slot.superset is None else last_superset + 1 + slot.superset,
                bodyweight_included=bool(latest and latest.bodyweight_included),
                weight_is_total=is_total,
            )
        )
    arrange([*present, *entries])
    return entries


def _heaviest_kg(workout: Workout, lift: Lift, is_total: bool) -> float | None:
    """As its weights are entered. Only a programme has to know it later."""
    said = workout.gym.weights if workout.programme_id and workout.gym else {}
    if not (lift.is_on_dumbbells and said.get("heaviest_dumbbell")):
        return None
    count = lift.implements if is_total else 1
    return count * to_kg(said["heaviest_dumbbell"], said.get("unit", workout.athlete.unit))
