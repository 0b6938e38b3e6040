"""The times that an exercise was done, in the unit that it is really lifted in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, lru_cache
from itertools import takewhile

from recommendations.coach.values import RepRange, Target
from training.common.cache_sizes import WORKOUTS_KEPT
from training.common.epley import one_rep_max
from training.common.units import UNITS, from_kg
from training.library.lift import OTHER, Lift
from training.log.values import DROP, FAILURE, NORMAL, LastTime, LoggedEntry, LoggedSet

SINGLE_UP_TO = 2  # reps
FINEST = 0.25  # no rack or stack has weights between these
ROUND = 2.5  # a converted weight is recognised by being this round in the other unit
CONVERSION_ERROR = 0.12  # of a figure that was rounded to one decimal in kilograms


@dataclass(frozen=True, eq=False)
class PastSession:
    time: LastTime
    warm_ups: tuple[Target, ...]
    sets: tuple[Target, ...]  # the working ones; never empty

    @property
    def date(self) -> date:
        return self.time.date

    @cached_property
    def top(self) -> float:
        """The weight that progress goes by: the heaviest, unless that was only a heavy single."""
        heaviest = max(self.sets, key=lambda done: (done.weight, done.work))
        hardest = max(self.sets, key=lambda done: one_rep_max(done.weight, done.work))
        is_a_single = heaviest.work <= SINGLE_UP_TO and hardest.work >= heaviest.work + 3
        return hardest.weight if is_a_single and hardest.weight > 0 else heaviest.weight

    @cached_property
    def top_work(self) -> list[int]:
        """Of each set at the top weight."""
        return [done.work for done in self.sets if done.weight == self.top]

    @cached_property
    def best_work(self) -> int:
        return max(self.top_work)

    @property
    def reps_lost(self) -> int:
        """From the best set at the top weight to the worst."""
        return self.best_work - min(self.top_work)

    @cached_property
    def rpe(self) -> float | None:
        """The highest at the top weight, or else what was said of the exercise at its end."""
        at_top = [done.rpe for done in self.sets if done.rpe and done.weight == self.top]
        return max(at_top, default=self.sets[-1].rpe)

    def fell_short_of(self, fewest: int) -> bool:
        """A failed attempt is a miss too, unless it was at more than any set that was made."""
        sets = self.time.entry.sets
        heaviest = max(done.weight_kg for done in sets if not done.is_failed)
        has_failed = any(done.is_failed and done.weight_kg <= heaviest for done in sets)
        return has_failed or min(self.top_work) < fewest

    @property
    def asked_reps(self) -> RepRange | None:
        return self.time.entry.asked_reps

    def gain_on(self, earlier: "PastSession") -> int:
        """1 if it was better, -1 if worse, and 0 if the same."""
        shared = min(len(self.top_work), len(earlier.top_work))
        mine, theirs = ((s.top, sum(sorted(s.top_work)[-shared:])) for s in (self, earlier))
        return (mine > theirs) - (mine < theirs)


def restated(time: LastTime, lift: Lift, is_total: bool) -> LastTime:
    """With its weights as those of both dumbbells, or of one."""
    if time.entry.weight_is_total == is_total:
        return time
    factor = lift.implements if is_total else 1 / lift.implements
    sets = tuple(replace(done, weight_kg=done.weight_kg * factor) for done in time.entry.sets)
    return replace(time, entry=replace(time.entry, sets=sets, weight_is_total=is_total))


def sessions_of(times: Sequence[LastTime], lift: Lift, unit: str) -> list[PastSession]:
    """Those whose weights mean what the latest one's do, such as with the body or without."""
    alike = (t for t in times if _conventions(t.entry) == _conventions(times[-1].entry))
    sessions = (PastSession(time, *_warm_ups_and_sets(time.entry, lift, unit)) for time in alike)
    return [session for session in sessions if session.sets]


@lru_cache(maxsize=WORKOUTS_KEPT)
def _warm_ups_and_sets(
    entry: LoggedEntry, lift: Lift, unit: str
) -> tuple[tuple[Target, ...], tuple[Target, ...]]:
    sets = [target_of(done, lift, unit, entry) for done in entry.sets]
    sets = [done for done in sets if done.work or done.metres]
    return tuple(s for s in sets if s.is_warm_up), tuple(s for s in sets if not s.is_warm_up)


def on_last_weight(sessions: Sequence[PastSession]) -> list[PastSession]:
    """The unbroken run of sessions, up to the latest, that had its top weight."""
    return list(takewhile(lambda each: each.top == sessions[-1].top, reversed(sessions)))[::-1]


def _conventions(entry: LoggedEntry) -> tuple[bool, bool]:
    return entry.bodyweight_included, entry.weight_is_total


def target_of(done: LoggedSet, lift: Lift, unit: str, entry: LoggedEntry) -> Target:
    weight = weight_in(done, unit)
    if lift.loading == "assisted" and not entry.bodyweight_included:
        weight = -abs(weight)
    work = done.seconds if is_timed(lift, entry) else done.reps
    kind = NORMAL if done.kind == FAILURE else done.kind
    return Target(weight, work, kind, done.effort, done.metres)


def is_timed(lift: Lift, entry: LoggedEntry) -> bool:
    """Going by what the lifter logs: some count the reps of a hold, or time their crunches."""
    if any(done.reps for done in entry.sets):
        return lift.loading == "timed" and any(done.seconds for done in entry.sets)
    return lift.loading == "timed" or lift.category == OTHER or any(s.seconds for s in entry.sets)


def weight_in(done: LoggedSet, unit: str) -> float:
    weight, own_unit = as_lifted(done)
    return weight if own_unit == unit else round(from_kg(done.weight_kg, unit), 2)


def as_lifted(done: LoggedSet) -> tuple[float, str]:
    """Some apps export 135 lb as 61.235 kg, which is on no rack. That is read as 135 lb."""
    if (weight := done.weight) % FINEST:
        [other] = UNITS.keys() - {done.unit}
        converted = from_kg(done.weight_kg, other)
        if abs(converted - (rounded := round(converted / ROUND) * ROUND)) < CONVERSION_ERROR:
            return rounded, other
    return weight, done.unit


@lru_cache(maxsize=WORKOUTS_KEPT)
def weights_of(entry: LoggedEntry) -> frozenset[tuple[float, str]]:
    return frozenset(map(as_lifted, entry.sets))


def unit_of(entry: LoggedEntry) -> str | None:
    """The one that most of its weights were lifted in."""
    units = [as_lifted(done)[1] for done in entry.sets if done.weight_kg]
    return max(units, key=units.count, default=None)


def with_sets(sets: Sequence[Target], count: int) -> list[Target]:
    """The same shape in more or fewer sets. The heaviest stays, and so does a step up to it."""
    shaped = list(sets)
    while len(shaped) > count:
        top = max(done.weight for done in shaped)
        ramp = next(place for place, done in enumerate(shaped) if done.weight == top)
        shaped.pop(0 if ramp > 1 or ramp == len(shaped) - 1 else -1)
    last = next((done for done in reversed(shaped) if done.kind != DROP), shaped[-1])
    return shaped + [last] * (count - len(shaped))
