"""What to do instead of an exercise. Pure."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from recommendations.obstacles import too_tired
from recommendations.opportunity import Recommendation, assess
from recommendations.ranking import NOT_A_STAPLE
from recommendations.situation import Situation
from recovery.algorithm import LIMITING_ABOVE
from training.library.lift import OTHER, Lift
from training.library.muscles import MUSCLES

MOST_SWAPS = 3
TIRED_FROM = 50  # percent fatigue; from here a helper is worth sparing
SKILLED_FAMILIES = frozenset({"clean", "snatch", "jerk", "jump", "get-up", "slam"})
SKILLED_MOVES = re.compile(
    "pistol|nordic|sissy|handstand|muscle-up|planche|lever\\b|dragon|archer|clap|jump"
    "|one-arm-pu(sh|ll)-up|overhead-squat|zercher|jefferson|kipping|windshield"
)


@dataclass(frozen=True)
class Swap:
    item: Recommendation
    reason: str


def swaps_for(
    situation: Situation, lift: Lift, recovery: Mapping[str, int], taken: Collection[Lift] = ()
) -> list[Swap]:
    """Exercises for the same main muscle that spare its tired helpers and fit the gym.

    Where that muscle is itself out, they are for the other muscles of the same category.
    """
    if not lift.is_strength:
        return []
    target = lift.main_muscle
    limiting = {m for m, percent in recovery.items() if 100 - percent > LIMITING_ABOVE} - {target}
    candidates = [
        other
        for other in alternatives(situation, lift, taken)
        if limiting.isdisjoint(other.engaged) and not too_tired(assess(other, recovery))
    ]
    if not candidates:
        return _for_other_muscles(situation, lift, recovery, taken)
    # A second primary that is merely tired is not spared: that would rule out the whole movement.
    helpers = (m for m in lift.engaged if m in limiting or m not in (target, *lift.primaries))
    worst = min(helpers, key=recovery.__getitem__, default="")
    spared = ""
    if worst and 100 - recovery[worst] >= TIRED_FROM:
        most = lift.engaged[worst] / 3
        if sparing := [other for other in candidates if other.engaged.get(worst, 0) <= most]:
            candidates, spared = sparing, worst

    def order(other: Lift) -> tuple[bool, bool, int, int, str]:
        return (other.family != lift.family, not other.compound, *familiarity(situation, other))

    return [
        Swap(assess(other, recovery), _reason(lift, other, spared))
        for other in sorted(candidates, key=order)[:MOST_SWAPS]
    ]


def _for_other_muscles(
    situation: Situation, lift: Lift, recovery: Mapping[str, int], taken: Collection[Lift]
) -> list[Swap]:
    swaps: dict[str, Swap] = {}
    known = (o for o in situation.lifts if o.category == lift.category and situation.knows(o))
    for other in sorted(known, key=lambda other: familiarity(situation, other)):
        muscle, item = other.main_muscle, assess(other, recovery)
        is_other = lift.main_muscle not in other.primaries and other not in taken
        if is_other and can_offer(situation, other) and not too_tired(item):
            swaps.setdefault(muscle, Swap(item, f"Trains your {MUSCLES[muscle].lower()} instead"))
    return list(swaps.values())[:MOST_SWAPS]


def alternatives(situation: Situation, lift: Lift, taken: Collection[Lift] = ()) -> list[Lift]:
    """Whatever else trains the exercise's main muscle and can be offered, whatever the fatigue."""
    excluded = {lift.slug, *(each.slug for each in taken)}
    return [
        other
        for other in situation.by_primary[lift.main_muscle]
        if other.slug not in excluded
        and (can_offer(situation, other) or _is_same_skill(situation, lift, other))
    ]


def can_offer(situation: Situation, lift: Lift) -> bool:
    """A lift that takes coaching or unusual strength is offered only to someone who does it."""
    if lift.category == OTHER or not lift.primaries or situation.rules_out(lift):
        return False
    is_skilled = lift.family in SKILLED_FAMILIES or SKILLED_MOVES.search(lift.slug)
    return not is_skilled or lift.is_own or situation.usage[lift.slug] > 0


def familiarity(situation: Situation, lift: Lift) -> tuple[int, int, str]:
    """Sorts the athlete's own lifts first, then the common ones."""
    return (-situation.usage[lift.slug], lift.staple_rank or NOT_A_STAPLE, lift.name)


def _is_same_skill(situation: Situation, lift: Lift, other: Lift) -> bool:
    is_same = other.family == lift.family and lift.family in SKILLED_FAMILIES
    return is_same and bool(other.primaries) and not situation.rules_out(other)


def _reason(lift: Lift, other: Lift, spared: str) -> str:
    target = MUSCLES[lift.main_muscle].lower()
    trains = "The same movement" if other.family == lift.family else f"Also trains your {target}"
    return f"{trains}, and spares your {MUSCLES[spared].lower()}" if spared else trains
