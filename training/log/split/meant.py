"""A day as it was meant, apart from what Freshset cut or swapped in one workout of it."""

from dataclasses import replace
from typing import TypeVar

from training.library.harder import harder_than
from training.library.lift import Lift
from training.log.outline import Outline, Slot
from training.log.set_lines import MAX_SETS
from training.log.values import DayRow, LoggedEntry, LoggedWorkout, repeats_of

Row = tuple[Lift, int]  # with how many rows before it in the workout have the same lift
Thing = TypeVar("Thing")


def by_row(things: list[tuple[Lift, Thing]]) -> dict[Row, Thing]:
    repeats = repeats_of(lift.slug for lift, _ in things)
    return {(lift, repeat): thing for (lift, thing), repeat in zip(things, repeats, strict=True)}


def entries_by_row(workout: LoggedWorkout) -> dict[Row, LoggedEntry]:
    return by_row([(e.lift, e) for e in workout.entries if e.lift and e.engaged])


def day_rows_of(day: Outline, started: Outline) -> list[DayRow]:
    """What a workout keeps of its day: each row, with the sets that the workout was given."""
    shown = by_row([(slot.lift, slot.sets) for slot in started.strength_slots])
    own = by_row([(slot.lift, slot) for slot in day.slots])
    rows = [DayRow(s.lift, s.sets, shown.get(row, 0), s.superset) for row, s in own.items()]
    return rows + [DayRow(row[0], 0, sets) for row, sets in shown.items() if row not in own]


def meant_slots(latest: LoggedWorkout, before: LoggedWorkout | None = None) -> tuple[Slot, ...]:
    """The day that `latest` was started from, with the changes that the lifter made twice running.

    Moving on to a harder variation counts at once.
    """
    changes, earlier = _changes(latest), _changes(before) if before else {}
    lasting = {row: sets for row, sets in changes.items() if sets * earlier.get(row, 0) > 0}
    day, done = by_row([(row.lift, row) for row in latest.day_rows]), entries_by_row(latest)
    harder = {
        entry.stood_in_for: lift
        for (lift, _), entry in done.items()
        if entry.stood_in_for and lift.slug in harder_than(entry.stood_in_for)
    }
    slots = []
    for row, own in day.items():
        slot = Slot(own.lift, own.sets, superset=own.superset)
        if own.lift in harder:
            slots.append(replace(slot, lift=harder[own.lift], key=""))
        elif own.sets and row not in lasting:
            slots.append(slot)
        elif own.sets and row in done:
            slots.append(replace(slot, sets=min(max(1, own.sets + lasting[row]), MAX_SETS)))
    for place, row in enumerate(done):
        if row in lasting and row not in day and row[0] not in harder.values():
            slots.insert(place, Slot(row[0], min(lasting[row], MAX_SETS)))
    return tuple(slot for slot in slots if slot.lift.is_strength)


def _changes(workout: LoggedWorkout) -> dict[Row, int]:
    """The sets that the lifter did beyond those that they were given, or short of them.

    Stopping after a miss is no choice of fewer sets.
    """
    if not workout.day_rows:
        return {}
    shown = by_row([(row.lift, row.shown) for row in workout.day_rows])
    done = {
        row: max(len(entry.main_sets), shown.get(row, 0) if _has_a_miss(entry) else 0)
        for row, entry in entries_by_row(workout).items()
    }
    return {row: done.get(row, 0) - shown.get(row, 0) for row in (*shown, *done)}


def _has_a_miss(entry: LoggedEntry) -> bool:
    fewest, _ = entry.asked_reps or (0, 0)
    return any(done.is_failed or 0 < done.reps < fewest for done in entry.sets if done.is_attempted)
