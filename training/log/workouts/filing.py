"""Which workout a change belongs to, going by when it was done and not by when it arrives.

A tab or an offline copy may go on with a workout that has long been over. What it logs then goes
to the workout that is under way at that time, or else to a sequel, which is started for it.
"""

from collections.abc import Iterator
from datetime import datetime
from itertools import count
from uuid import UUID, uuid5

from training.library.catalogue import catalogue_for
from training.log.models import IDLE_LIMIT, Entry, Workout
from training.log.workouts.outlines import outline_of, shown_entries, slot_of_entry, store_entries
from training.log.workouts.start_workout import close, start_workout


def workout_at(named: Workout, at: datetime | None) -> Workout:
    if at is None:
        if named.is_open and not named.in_progress:
            close(named)
        return named
    if not named.was_over_at(at):
        return named
    return _under_way(named, at) or _start_sequel(named, at)


def entry_at(named: Entry, at: datetime | None) -> Entry:
    workout = workout_at(named.workout, at)
    if workout == named.workout:
        return named
    same = workout.entries.filter(exercise=named.exercise_id, logged_as=named.logged_as)
    slot = slot_of_entry(named, catalogue_for(workout.athlete))
    return same.first() or store_entries(workout, [slot])[0]


def sequels_of(named: Workout) -> list[Workout]:
    *used, _ = _sequel_ids(named)
    return list(named.athlete.workouts.filter(uuid__in=used))


def _under_way(named: Workout, at: datetime) -> Workout | None:
    # No workout lasts a day, and a bound keeps the look-up from reading the whole log.
    recent = named.athlete.workouts.filter(started_at__range=(at - 6 * IDLE_LIMIT, at))
    sequels = sequels_of(named)
    live = [each for each in recent if each.is_open or each in sequels]
    # The set that started a sequel may have overtaken this one, which was refused at first.
    live += [each for each in sequels if at < each.started_at < at + IDLE_LIMIT]
    return next((each for each in live if not each.was_over_at(at)), None)


def _start_sequel(named: Workout, at: datetime) -> Workout:
    """With the exercises that the lifter has on the screen."""
    *_, unused = _sequel_ids(named)
    return start_workout(named.athlete, unused, outline_of(named, shown_entries(named)), at)


def _sequel_ids(named: Workout) -> Iterator[UUID]:
    """Those in use, and then the next. They derive from its own id, so no link is stored."""
    athlete = named.athlete
    for number in count():
        yield (uuid := uuid5(named.uuid, f"sequel {number}"))
        if not any(
            rows.filter(uuid=uuid).exists() for rows in (athlete.workouts, athlete.tombstones)
        ):
            return
