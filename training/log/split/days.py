"""A lifter's days: their routines, and the other workouts that recur in their log."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache

from training.common.cache_sizes import ATHLETES_KEPT
from training.library.lift import Lift
from training.library.merged import current_lifts
from training.log.outline import STARTERS, Outline, Slot, starter_outlines
from training.log.remedies import Remedies
from training.log.split.grouping import Content, grouped, lifts_of
from training.log.split.naming import name_by_content, name_by_title, told_apart
from training.log.split.template import usual_slots
from training.log.values import LATEST_WORKOUTS, LoggedWorkout

IS_THE_DAY_FROM = 0.8  # likeness
MOST_SAVED = 6
CURRENT_WITHIN = 12  # the latest workouts; a day that is not among them has been given up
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
        return self.outline.key

    @property
    def content(self) -> Content:
        return Content.of([slot.lift for slot in self.outline.strength_slots])


def days_of(workouts: Sequence[LoggedWorkout], routines: Sequence[Outline] = ()) -> tuple[Day, ...]:
    """The routines in their order, and then the other days, the latest done first.

    A programme's sessions are its own, and make no day.
    """
    own = [workout for workout in workouts if workout.is_real and not workout.programme_id]
    return _days(tuple(own[-LATEST_WORKOUTS:]), tuple(routines))


def with_variations(
    days: Sequence[Day], remedies: Remedies, lifts: Mapping[str, Lift]
) -> list[Day]:
    """A found day gets the variation of a stalled lift, until a workout of it has stored that."""

    def varied(day: Day, slot: Slot) -> Slot:
        start = remedies.fresh_starts.get(slot.lift.slug)
        if not start or any(each.date >= start.since and not each.is_easy for each in day.done):
            return slot
        return replace(slot, lift=lifts.get(start.variation, slot.lift), key="")

    def with_slots(day: Day) -> Day:
        slots = tuple(varied(day, slot) for slot in day.outline.slots)
        return replace(day, outline=replace(day.outline, slots=slots))

    return [day if day.is_routine else with_slots(day) for day in days]


def starter_days(lifts: Collection[Lift]) -> list[list[Day]]:
    """The days of each starter that the library has the exercises for."""
    current = current_lifts(lifts)
    return [
        [Day(outline) for outline in starter_outlines(starter, current)]
        for starter, days in STARTERS.items()
        if all(slug in current for day in days.values() for slug in day)
    ]


@lru_cache(maxsize=2 * ATHLETES_KEPT)
def _days(latest: tuple[LoggedWorkout, ...], routines: tuple[Outline, ...]) -> tuple[Day, ...]:
    done: dict[int | None, list[LoggedWorkout]] = {each.routine_id: [] for each in routines}
    stored: dict[str, list[LoggedWorkout]] = {}
    others = []
    for workout in latest:
        if routine := _routine_of(workout, routines):
            done[routine.routine_id].insert(0, workout)
        elif workout.day:
            stored.setdefault(workout.day, []).insert(0, workout)
        else:
            others.append(workout)
    days = [Day(routine, tuple(done[routine.routine_id])) for routine in routines]

    # Only the workouts that do not say which day they are have to be grouped by a guess.
    groups = grouped(others)
    found = [_stored_day(name, workouts, groups) for name, workouts in stored.items()]
    groups = [each for each in groups if each[1:] or each[0] in latest[-CURRENT_WITHIN:]]
    found = [day for day in found if day.done[1:] or day.done[0] in latest[-CURRENT_WITHIN:]]
    found += _named(groups, others, [*stored, *(day.name for day in days)])
    return (*days, *sorted(found, key=lambda day: day.done[0].started_at, reverse=True))


def _stored_day(name: str, workouts: list[LoggedWorkout], groups: list[list[LoggedWorkout]]) -> Day:
    """It takes from `groups` the one that is the same day, such as that in which it was found."""
    content = Content.of([slot.lift for slot in usual_slots(tuple(workouts))])

    def likeness(group: list[LoggedWorkout]) -> float:
        lifts = [slot.lift for slot in usual_slots(tuple(group))]
        return content.likeness(Content.of(lifts)) * _for_title(group[0], name)

    if (group := max(groups, key=likeness, default=None)) and likeness(group) >= IS_THE_DAY_FROM:
        groups.remove(group)
        workouts = sorted([*workouts, *group], key=lambda each: each.started_at, reverse=True)
    return Day(Outline(name, usual_slots(tuple(workouts)), day=name), tuple(workouts))


def _for_title(workout: LoggedWorkout, name: str) -> int:
    """A namesake need be only half as like a day."""
    return 2 if workout.title.casefold() == name.casefold() else 1


def _named(
    groups: Sequence[Sequence[LoggedWorkout]], everything: Sequence[LoggedWorkout], taken: list[str]
) -> list[Day]:
    titled = [
        Day(Outline(name_by_title(g, everything), usual_slots(tuple(g))), tuple(g)) for g in groups
    ]
    names = [day.name or name_by_content(day.outline.slots) for day in titled]

    # An order that a new workout does not change, so that A and B do not trade letters.
    def claim(pair: tuple[Day, str]) -> tuple[bool, list[str]]:
        return not pair[0].name, [slot.lift.slug for slot in pair[0].outline.slots]

    days = []
    for day, name in sorted(zip(titled, names, strict=True), key=claim):
        is_shared = not day.name and names.count(name) > 1
        taken = [*taken, told_apart(name[:LONGEST_NAME], is_shared, taken)]
        days.append(replace(day, outline=replace(day.outline, name=taken[-1], day=taken[-1])))
    return days


def next_in_rotation(days: Sequence[Day]) -> list[Day]:
    """The routines of the rotation, from the one after that which was done last.

    One that had to be passed over comes first, until it has been passed over twice. One that was
    done in its place has had its turn, and waits for half a round.
    """
    rotation = [day for day in days if day.outline.in_rotation and day.outline.strength_slots]
    turns = {day.key: _turns_taken(day) for day in rotation}
    done = [(turns[day.key][0], place) for place, day in enumerate(rotation) if turns[day.key]]
    following = max(done)[1] + 1 if done else 0
    starts = [start for each in turns.values() for start in each]

    def urgency(day: Day) -> tuple[bool, bool]:
        own = turns[day.key]
        since = sum(not own or start > own[0] for start in starts)
        has_missed_its_turn = len(rotation) <= since < 2 * len(rotation)
        return has_missed_its_turn, not own or since >= len(rotation) // 2

    return sorted(rotation[following:] + rotation[:following], key=urgency, reverse=True)


def _turns_taken(day: Day) -> list[datetime]:
    """When the day was done since its rotation began, newest first."""
    after = day.outline.rotation_after
    return [each.started_at for each in day.done if not after or each.started_at > after]


def worth_saving(days: Sequence[Day]) -> list[Day]:
    """The current days that recur and are no routine yet, in the order in which they were done."""
    done = sorted((w for day in days for w in day.done), key=lambda workout: workout.started_at)
    current = (day for day in days if len(day.done) > 1 and day.done[0] in done[-CURRENT_WITHIN:])
    commonest = sorted(current, key=lambda day: (not day.is_routine, -len(day.done)))[:MOST_SAVED]
    return sorted((d for d in commonest if not d.is_routine), key=lambda d: d.done[0].started_at)


def _routine_of(workout: LoggedWorkout, routines: Sequence[Outline]) -> Outline | None:
    """The one that it was started from, or else one that it is in all but that."""
    if started := next((r for r in routines if r.routine_id == workout.routine_id), None):
        return started
    content = Content.of(lifts_of(workout))

    def likeness(routine: Outline) -> float:
        return content.likeness(Day(routine).content) * _for_title(workout, routine.name)

    best = max(routines, key=likeness, default=None)
    return best if best and likeness(best) >= IS_THE_DAY_FROM else None
