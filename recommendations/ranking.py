"""Which exercises to offer, and in what order. Pure."""

import logging
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from types import MappingProxyType

from recommendations.opportunity import Recommendation, assess
from training.common.cache_sizes import ATHLETES_KEPT
from training.library.lift import OTHER, Lift
from training.library.muscles import MUSCLES
from training.log.values import LoggedWorkout

logger = logging.getLogger(__name__)

HABIT_PERIOD = timedelta(weeks=12)
YOUR_LIFTS = 4
REGULAR_FROM = 2  # workouts
NOT_A_STAPLE = 1_000_000

Pairs = frozenset[tuple[str, int]]


def usage_of(workouts: Iterable[LoggedWorkout], at: datetime) -> Counter[str]:
    """By slug, how many workouts of the last 12 weeks had the exercise."""
    at = at.astimezone(UTC)  # within one zone, Python compares clock times, not instants
    since = at - HABIT_PERIOD
    return Counter(
        slug
        for workout in workouts
        if since <= workout.started_at <= at
        for slug in {entry.lift.slug for entry in workout.entries if entry.lift}
    )


def recommend(
    lifts: Iterable[Lift],
    recovery: Mapping[str, int],
    inventory: Mapping[str, int],
    usage: Mapping[str, int] = MappingProxyType({}),
    category: str = "",
    muscle: str = "",
) -> tuple[Recommendation, ...]:
    """Every exercise that fits, best first: by score, or by how well it suits `muscle`."""
    equipment = frozenset(slug for slug, quantity in inventory.items() if quantity > 0)
    return rank(
        tuple(lifts),
        frozenset(recovery.items()),
        equipment,
        frozenset(usage.items()),
        category,
        muscle,
    )


@lru_cache(maxsize=2 * ATHLETES_KEPT)
def rank(
    lifts: tuple[Lift, ...],
    recovery_pairs: Pairs,
    equipment: frozenset[str],
    usage_pairs: Pairs,
    category: str,
    muscle: str,
) -> tuple[Recommendation, ...]:
    """`recommend` with hashable arguments, memoised on all of them."""
    recovery, usage = dict(recovery_pairs), dict(usage_pairs)
    inventory = dict.fromkeys(equipment, 1)
    ranked = []
    engaged: set[str] = set()
    for lift in lifts:
        if lift.retired or lift.category == OTHER or (category and lift.category != category):
            continue
        if not lift.engaged:
            logger.warning("Exercise has no muscle engagements: %s", lift.name)
        elif lift.has_equipment(inventory) and (not muscle or muscle in lift.engaged):
            engaged.update(lift.engaged)
            ranked.append(assess(lift, recovery, muscle))
    for missing in sorted(engaged - recovery.keys()):
        logger.warning("Muscle state missing for %s", MUSCLES[missing])

    def order(item: Recommendation) -> tuple[float, int, int, str, str]:
        lift = item.lift
        merit = (lift.engaged[muscle] + 100 - item.risk) / 2 if muscle else item.exact_score
        staple = lift.staple_rank or NOT_A_STAPLE
        return (-merit, -usage.get(lift.slug, 0), staple, lift.name.casefold(), lift.slug)

    return tuple(sorted(ranked, key=order))


def family_of(lift: Lift) -> str:
    return lift.family or lift.slug


def by_family(ranked: Iterable[Recommendation]) -> list[list[Recommendation]]:
    """Each movement's best exercise followed by its variations, in the order of the best."""
    families: dict[str, list[Recommendation]] = {}
    for item in ranked:
        families.setdefault(family_of(item.lift), []).append(item)
    return list(families.values())


def your_lifts(
    ranked: Iterable[Recommendation], usage: Mapping[str, int], favourites: Collection[str] = ()
) -> list[Recommendation]:
    """Every favourite, and the best compounds: the athlete's regular ones, and then staples."""
    ranked = list(ranked)
    others = [item for item in ranked if item.lift.slug not in favourites]
    regulars = [i for i in others if i.lift.compound and usage.get(i.lift.slug, 0) >= REGULAR_FROM]
    leading = by_family([*regulars, *staple_lifts(others)])[:YOUR_LIFTS]
    slugs = {*favourites, *(family[0].lift.slug for family in leading)}
    return [item for item in ranked if item.lift.slug in slugs]


def staple_lifts(ranked: Iterable[Recommendation]) -> list[Recommendation]:
    """The best-scoring staple compounds, one per movement."""
    staples = (item for item in ranked if item.lift.compound and item.lift.staple_rank)
    return [family[0] for family in by_family(staples)[:YOUR_LIFTS]]
