"""A lifter's days: their routines, and the other workouts that recur in their log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from training.log.outline import Outline
from training.log.split.grouping import Content, grouped, lifts_of
from training.log.split.naming import name_by_content, name_by_title, told_apart
from training.log.split.template import usual_slots
from training.log.values import LATEST_WORKOUTS, LoggedWorkout

IS_THE_ROUTINE_FROM = 0.8  # likeness
ONCE_WITHIN = 7  # the latest workouts; a day that has not come again since was a one-off
MOST_SAVED = 6
CURRENT_WITHIN = 12  # the latest workouts
LONGEST_NAME = 100  # characters


@dataclass(frozen=True)
class Day:
    outline: Outline
    done: tuple[LoggedWorkout, ...] = ()  # newest first

    @property
    def name(self) -> str:
        return self.outline.name

    @property
    def is_routine(self) -> bool:
        return self.outline.routine_id is not None

    @property
    def key(self) -> str:
        """What an address calls it. Routines may share a name."""
        return f"routine-{self.outline.routine_id}" if self.is_routine else self.name


def days_of(workouts: Sequence[LoggedWorkout], routines: Sequence[Outline] = ()) -> tuple[Day, ...]:
    """The routines in their order, and then the other days, the latest done first."""
    real = [workout for workout in workouts if workout.is_real]
    return _days(tuple(real[-LATEST_WORKOUTS:]), tuple(routines))


@lru_cache(maxsize=32)
def _days(latest: tuple[LoggedWorkout, ...], routines: tuple[Outline, ...]) -> tuple[Day, ...]:
    done: dict[int | None, list[LoggedWorkout]] = {each.routine_id: [] for each in routines}
    others = []
    for workout in latest:
        if routine := _routine_of(workout, routines):
            done[routine.routine_id].insert(0, workout)
        else:
            others.append(workout)
    days = [Day(routine, tuple(done[routine.routine_id])) for routine in routines]
    groups = [each for each in grouped(others) if each[1:] or each[0] in latest[-ONCE_WITHIN:]]
    return (*days, *_named(groups, others, [day.name for day in days]))


def _named(
    groups: Sequence[Sequence[LoggedWorkout]], everything: Sequence[LoggedWorkout], taken: list[str]
) -> list[Day]:
    titled = [Day(Outline(name_by_title(g, everything), usual_slots(g)), tuple(g)) for g in groups]
    names = [day.name or name_by_content(day.outline.slots) for day in titled]

    # An order that a new workout does not change, so that A and B do not trade letters.
    def claim(pair: tuple[Day, str]) -> tuple[bool, list[str]]:
        return not pair[0].name, [slot.lift.slug for slot in pair[0].outline.slots]

    days = []
    for day, name in sorted(zip(titled, names, strict=True), key=claim):
        is_shared = not day.name and names.count(name) > 1
        taken = [*taken, told_apart(name[:LONGEST_NAME], is_shared, taken)]
        days.append(replace(day, outline=replace(day.outline, name=taken[-1])))
    return sorted(days, key=lambda day: day.done[0].started_at, reverse=True)


def next_in_rotation(days: Sequence[Day]) -> list[Day]:
    """The routines of the rotation, from the one after that which was done last."""
    rotation = [day for day in days if day.outline.in_rotation and day.outline.strength_slots]
    done = [(day.done[0].started_at, place) for place, day in enumerate(rotation) if day.done]
    following = max(done)[1] + 1 if done else 0
    return rotation[following:] + rotation[:following]


def worth_saving(days: Sequence[Day]) -> list[Day]:
    """The current days that recur and are no routine yet, in the order in which they come round.

    They are a rotation only if the lifter has been taking them strictly in turn.
    """
    done = sorted((w for day in days for w in day.done), key=lambda workout: workout.started_at)
    current = (day for day in days if len(day.done) > 1 and day.done[0] in done[-CURRENT_WITHIN:])
    commonest = sorted(current, key=lambda day: (not day.is_routine, -len(day.done)))[:MOST_SAVED]
    found = sorted((d for d in commonest if not d.is_routine), key=lambda d: d.done[0].started_at)
    rounds = [day.done[age] for age in (1, 0) for day in found]
    takes_turns = rounds == done[-len(rounds) :]
    return [replace(day, outline=replace(day.outline, in_rotation=takes_turns)) for day in found]


def _routine_of(workout: LoggedWorkout, routines: Sequence[Outline]) -> Outline | None:
    """The one that it was started from, or else one that it is in all but that."""
    if started := next((r for r in routines if r.routine_id == workout.routine_id), None):
        return started
    content = Content.of(lifts_of(workout))

    def likeness(routine: Outline) -> float:
        is_namesake = routine.name.casefold() == workout.title.casefold()
        lifts = [slot.lift for slot in routine.strength_slots]
        return content.likeness(Content.of(lifts)) * (2 if is_namesake else 1)

    best = max(routines, key=likeness, default=None)
    return best if best and likeness(best) >= IS_THE_ROUTINE_FROM else None
