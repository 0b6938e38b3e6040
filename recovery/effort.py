"""The `effort` model: hard sets, against what this lifter usually does for the muscle. Pure."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from statistics import median

from recovery.fatigue_model import Model, tapering
from training.common.cache_sizes import ATHLETES_KEPT, WORKOUTS_KEPT
from training.common.epley import epley_factor
from training.log.values import FAILURE, WARMUP, LoggedEntry, LoggedSet, LoggedWorkout

HISTORY = timedelta(weeks=12)

LEAST_EFFORT = 0.1
STRENGTH_RANGE = (0.5, 0.85)  # shares of the recent best that give the least and the full effort
RPE_RANGE = (3.0, 9.0)  # likewise

TYPICAL_FATIGUE_PCT = 70
ASSUMED_SETS = 6  # a typical workout, until the log says otherwise
ASSUMED_WORKOUTS = 3  # the weight of that assumption
FEWEST_TYPICAL_SETS = 5  # two or three sets do not exhaust a muscle, however usual they are

# An exercise's slug, and whether it had a load that day: repetitions do not compare with kilograms.
Scale = tuple[str, bool]


@dataclass(frozen=True, slots=True, eq=False)
class _Entries:
    """A cache key by identity, since comparing 12 weeks of sets costs more than the sums do."""

    each: tuple[LoggedEntry, ...]

    def __hash__(self) -> int:
        return id(self.each)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Entries) and self.each is other.each


@dataclass(frozen=True, slots=True)
class _Work:
    """One workout, in sets at full effort and full engagement, by muscle."""

    by_entry: list[dict[str, float]]
    on_primaries: dict[str, float]  # totals, for the muscles that it set out to train


def _dose(
    workout: LoggedWorkout, earlier: Sequence[LoggedWorkout]
) -> Sequence[Mapping[str, float]]:
    since = workout.start_utc - HISTORY
    recent = [before for before in earlier if before.start_utc >= since]
    return _dose_of_last(tuple(_Entries(each.entries) for each in (*recent, workout)))


@lru_cache(maxsize=10 * ATHLETES_KEPT)
def _dose_of_last(stretch: tuple[_Entries, ...]) -> Sequence[Mapping[str, float]]:
    *earlier, last = _judged(stretch)
    history = defaultdict(list)
    for work in earlier:
        for muscle, sets in work.on_primaries.items():
            history[muscle].append(sets)
    typical = {muscle: _typical(history[muscle]) for muscle in set().union(*last.by_entry)}
    return tuple(
        {muscle: TYPICAL_FATIGUE_PCT * sets / typical[muscle] for muscle, sets in entry.items()}
        for entry in last.by_entry
    )


def _typical(workouts: list[float]) -> float:
    trust = len(workouts) / (len(workouts) + ASSUMED_WORKOUTS)
    return max(FEWEST_TYPICAL_SETS, trust * median(workouts or [0]) + (1 - trust) * ASSUMED_SETS)


def _judged(stretch: tuple[_Entries, ...]) -> Iterator[_Work]:
    """Each workout against the bests of the stretch up to and including it."""
    bests: dict[Scale, float] = {}
    for entries in stretch:
        of_the_day = _bests(entries)
        for scale, best in of_the_day.items():
            bests[scale] = max(best, bests.get(scale, 0))
        yield _work(entries, tuple((scale, bests[scale]) for scale in of_the_day))


@lru_cache(maxsize=WORKOUTS_KEPT)
def _bests(entries: _Entries) -> dict[Scale, float]:
    by_slug = defaultdict(list)
    for entry in entries.each:
        if entry.lift:
            for done in _working(entry):
                by_slug[entry.lift.slug].append((entry, done))
    bests = {}
    for slug, sets in by_slug.items():
        loaded = any(entry.load_kg(done) for entry, done in sets)
        bests[slug, loaded] = max(_strength(entry, done, loaded) for entry, done in sets)
    return bests


@lru_cache(maxsize=2 * WORKOUTS_KEPT)
def _work(entries: _Entries, bests: tuple[tuple[Scale, float], ...]) -> _Work:
    by_slug = {slug: (loaded, best) for (slug, loaded), best in bests}
    by_entry = []
    totals: dict[str, float] = defaultdict(float)
    primaries: set[str] = set()
    for entry in entries.each:
        sets = 0.0
        if entry.lift and (working := _working(entry)):
            loaded, best = by_slug[entry.lift.slug]
            sets = sum(_effort(done, _strength(entry, done, loaded) / best) for done in working)
            primaries.update(entry.lift.primaries)
        by_entry.append({m: sets * percent / 100 for m, percent in entry.engaged.items() if sets})
        for muscle, share in by_entry[-1].items():
            totals[muscle] += share
    return _Work(by_entry, {muscle: totals[muscle] for muscle in primaries})


def _working(entry: LoggedEntry) -> list[LoggedSet]:
    if not (entry.lift and entry.engaged):
        return []
    timed = entry.lift.loading == "timed"  # a carry may be logged by its distance alone
    made = (done for done in entry.sets if done.kind != WARMUP and not done.is_failed)
    return [done for done in made if done.repetitions or timed]


def _strength(entry: LoggedEntry, done: LoggedSet, loaded: bool) -> float:
    """Without a load, as with a band, Epley's formula is applied to a load of 1."""
    return entry.estimated_1rm(done) if loaded else epley_factor(done.repetitions)


def _effort(done: LoggedSet, share_of_best: float) -> float:
    if done.kind == FAILURE:
        return 1.0
    return _ramp(done.rpe, *RPE_RANGE) if done.rpe else _ramp(share_of_best, *STRENGTH_RANGE)


def _ramp(value: float, low: float, high: float) -> float:
    return LEAST_EFFORT + (1 - LEAST_EFFORT) * min(max((value - low) / (high - low), 0), 1)


EFFORT = Model("effort", _dose, tapering, half_life_hours=24, leg_half_life_hours=30)
