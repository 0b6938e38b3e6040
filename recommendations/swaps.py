"""What to do instead of an exercise. Pure."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from recommendations.opportunity import Recommendation, assess
from recommendations.ranking import NOT_A_STAPLE
from recommendations.situation import Situation
from recovery.algorithm import LIMITING_ABOVE
from training.library.lift import Lift
from training.library.muscles import MUSCLES

MOST_SWAPS = 3
TIRED_FROM = 50  # percent fatigue; from here a helper is worth sparing


@dataclass(frozen=True)
class Swap:
    item: Recommendation
    reason: str


def swaps_for(
    situation: Situation, lift: Lift, recovery: Mapping[str, int], taken: Collection[Lift] = ()
) -> list[Swap]:
    """Exercises for the same main muscle that spare its tired helpers and fit the gym."""
    target = lift.main_muscle
    helpers = {m: 100 - recovery[m] for m in lift.engaged if m != target}
    tired = sorted((m for m in helpers if helpers[m] >= TIRED_FROM), key=lambda m: -helpers[m])[:1]
    limiting = {m for m, percent in recovery.items() if 100 - percent > LIMITING_ABOVE} - {target}
    excluded = {lift.slug, *(each.slug for each in taken)}
    candidates = [
        other
        for other in situation.lifts
        if target in other.primaries
        and other.slug not in excluded
        and limiting.isdisjoint(other.engaged)
        and all(other.engaged.get(muscle, 0) <= lift.engaged[muscle] / 3 for muscle in tired)
        and not situation.obstacle(other)
    ]

    def order(other: Lift) -> tuple[bool, bool, int, int, str]:
        return (
            other.family != lift.family,
            not other.compound,
            -situation.usage[other.slug],
            other.staple_rank or NOT_A_STAPLE,
            other.name,
        )

    return [
        Swap(assess(other, recovery), _reason(lift, other, tired))
        for other in sorted(candidates, key=order)[:MOST_SWAPS]
    ]


def _reason(lift: Lift, other: Lift, tired: list[str]) -> str:
    target = MUSCLES[lift.main_muscle].lower()
    trains = "The same movement" if other.family == lift.family else f"Also trains your {target}"
    return f"{trains}, and spares your {MUSCLES[tired[0]].lower()}" if tired else trains
