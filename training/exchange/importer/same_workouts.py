"""Finds which of a file's workouts and sets are in the log already. Pure.

Two workouts are the same if they start in the same minute. They are also the same if they share
most of their sets and only the clock differs: one has no time, or is from another time zone.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from training.common.units import to_kg

MINUTE = timedelta(minutes=1)
ONE_SITTING = timedelta(hours=3)  # two apps that logged one workout were started within this
ZONE_STEP, FARTHEST_ZONE = timedelta(minutes=15), timedelta(hours=19)  # less than a daily habit
SHARED, SHARED_ACROSS_ZONES = 0.5, 0.8  # of the sets of the shorter workout
IN_UTC = "+00:00"  # as a key writes any start that had a zone
MOST_CANDIDATES = 50  # on one day


class ComparedSet(NamedTuple):
    """A set, as far as it tells two workouts apart."""

    exercise: int | str  # its id, or else the name
    weight: float
    unit: str
    work: int  # reps, or else seconds


@dataclass(eq=False)
class ComparedWorkout:
    """A workout of a file or of the log, as far as it is compared with others."""

    day: date
    start: datetime | None  # where the time is known
    sets: list[ComparedSet]
    keys: set[str] = field(default_factory=set)  # its start as files have written it
    uuid: UUID | None = None
    is_closed: bool = False  # it takes no more sets: it was deleted, or its history is unknown


class Finding(NamedTuple):
    twin: ComparedWorkout | None
    new: Sequence[int]  # the places of the sets that are not here yet


Likeness = Callable[[ComparedSet], Hashable]

# The first is for a file that was read in another unit, and the second for a converted one.
EXACTLY: tuple[Likeness, ...] = (
    lambda done: (done.exercise, done.work, round(done.weight, 1)),
    lambda done: (done.exercise, done.work, round(to_kg(done.weight, done.unit))),
)
CORRECTED: tuple[Likeness, ...] = (lambda done: done.exercise,)
RENAMED: tuple[Likeness, ...] = (
    lambda done: (done.work, round(done.weight, 1)),
    lambda done: (done.work, round(to_kg(done.weight, done.unit))),
)


def compare(incoming: Sequence[ComparedWorkout], known: Iterable[ComparedWorkout]) -> list[Finding]:
    """A finding for each incoming workout. A known set stands for one incoming set at most."""
    by_day, by_key = defaultdict(list), defaultdict(list)
    for each in known:
        by_day[each.day.toordinal()].append(each)
        for key in each.keys:
            by_key[key].append(each)

    def near(workout: ComparedWorkout) -> list[ComparedWorkout]:
        day = workout.day.toordinal()
        lists = [*(by_key[key] for key in workout.keys), *(by_day[day + n] for n in (0, -1, 1))]
        return list(dict.fromkeys(each for some in lists for each in some[:MOST_CANDIDATES]))

    findings: dict[ComparedWorkout, Finding] = {}
    taken: set[ComparedWorkout] = set()
    for workout in incoming:
        twins = [k for k in near(workout) if k not in taken and _starts_with(workout, k)]
        if twins:
            twin = max(twins, key=lambda each: (_share(workout, each), not each.is_closed))
            taken.add(twin)
            findings[workout] = _beyond(workout, [twin], (*EXACTLY, *CORRECTED, *RENAMED))
    for workout in (each for each in incoming if each not in findings):
        twins = _by_contents(workout, [each for each in near(workout) if each not in taken])
        findings[workout] = _beyond(workout, twins, (*EXACTLY, *CORRECTED))
    return [findings[workout] for workout in incoming]


def _starts_with(workout: ComparedWorkout, known: ComparedWorkout) -> bool:
    if workout.keys & known.keys and (workout.start or not known.sets):
        return True
    return bool(workout.start and known.start and abs(workout.start - known.start) < MINUTE)


def _by_contents(workout: ComparedWorkout, known: list[ComparedWorkout]) -> list[ComparedWorkout]:
    """A day without a time may hold several workouts of the log."""
    shares = {each: _share(workout, each) for each in known}
    alike = (each for each in known if shares[each] >= _share_needed(workout, each))
    twins = sorted(alike, key=lambda each: (each.is_closed, -shares[each]))
    return twins[:1] if workout.start else twins


def _share_needed(workout: ComparedWorkout, known: ComparedWorkout) -> float:
    if not (workout.start and known.start):
        return SHARED if workout.day == known.day or workout.keys & known.keys else float("inf")
    apart = abs(workout.start - known.start)
    if apart <= ONE_SITTING:
        return SHARED
    is_a_zone = apart <= FARTHEST_ZONE and (apart + MINUTE) % ZONE_STEP < 2 * MINUTE
    # Two files that name no zone are both on the athlete's own clock.
    names_zone = not known.keys or any(IN_UTC in key for key in workout.keys | known.keys)
    return SHARED_ACROSS_ZONES if is_a_zone and names_zone else float("inf")


def _share(workout: ComparedWorkout, known: ComparedWorkout) -> float:
    left, _ = _unmatched(workout.sets, known.sets, EXACTLY)
    return (len(workout.sets) - len(left)) / max(1, min(len(workout.sets), len(known.sets)))


def _beyond(
    workout: ComparedWorkout, twins: Sequence[ComparedWorkout], likenesses: Sequence[Likeness]
) -> Finding:
    """Uses up the twins' sets that it matches."""
    places = list(range(len(workout.sets)))
    for likeness in likenesses:
        for twin in twins:
            left, twin.sets = _unmatched([workout.sets[p] for p in places], twin.sets, [likeness])
            places = [places[each] for each in left]
    first = twins[0] if twins else None
    return Finding(first, [] if first and first.is_closed else places)


def _unmatched(
    sets: Sequence[ComparedSet], pool: list[ComparedSet], likenesses: Iterable[Likeness]
) -> tuple[list[int], list[ComparedSet]]:
    """The places of the sets that have no like in the pool, and what is left of the pool."""
    places = list(range(len(sets)))
    for likeness in likenesses:
        wanted, offered = [likeness(sets[place]) for place in places], list(map(likeness, pool))
        shared = Counter(wanted) & Counter(offered)
        places = [places[each] for each in _left_over(wanted, shared.copy())]
        pool = [pool[each] for each in _left_over(offered, shared)]
    return places, pool


def _left_over(things: list[Hashable], taken: Counter[Hashable]) -> list[int]:
    left = []
    for place, thing in enumerate(things):
        if taken[thing]:
            taken[thing] -= 1
        else:
            left.append(place)
    return left
