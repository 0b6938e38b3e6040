"""Exercises that a plan did not start with: to make it a workout, or as extras. Pure."""

from collections.abc import Collection, Iterator, Sequence

from recommendations.plan.fit_to_today import (
    MOST_FOR_A_MUSCLE,
    MOST_OF_A_FAMILY,
    Pick,
    has_room_for,
    is_fit,
)
from recommendations.ranking import family_of
from recommendations.situation import Situation
from recommendations.swaps import can_offer, familiarity
from recovery.algorithm import GREEN_FROM
from training.library.lift import Lift
from training.library.muscles import MUSCLES
from training.log.history.weekly_sets import sets_by_muscle
from training.log.outline import USUAL_SETS, Slot

MOST_EXTRAS = 3
WEEK_DAYS = 7


def rounded_out(
    situation: Situation, picks: Sequence[Pick], categories: Collection[str], exercises: int
) -> list[Pick]:
    """Up to that many exercises, with new movements before second variations."""
    picks = list(picks)
    if len(picks) >= exercises:
        return picks
    offers = list(_offers(situation, categories))
    while len(picks) < exercises:
        taken = [pick.slot.lift for pick in picks]
        left = [lift for lift in offers if lift not in taken and _adds_to(situation, lift, taken)]
        if not left:
            break
        lift = min(left, key=lambda o: (not situation.knows(o), not has_room_for(o, taken, 1)))
        reason = f"Rounds out the workout for your {MUSCLES[lift.main_muscle].lower()}"
        compounds = [place for place, other in enumerate(taken, 1) if other.compound]
        place = max(compounds, default=0) if lift.compound else len(picks)
        picks.insert(place, Pick(Slot(lift, USUAL_SETS), reason))
    return picks


def _adds_to(situation: Situation, lift: Lift, taken: Sequence[Lift]) -> bool:
    for_its_muscle = sum(other.main_muscle == lift.main_muscle for other in taken)
    variations = MOST_OF_A_FAMILY if situation.knows(lift) else 1
    return for_its_muscle < MOST_FOR_A_MUSCLE and has_room_for(lift, taken, variations)


def extras_for(situation: Situation, picks: Sequence[Pick], category: str) -> tuple[Pick, ...]:
    """One exercise for each recovered muscle that is furthest behind and not in the plan."""
    week = (w for w in situation.workouts if (situation.today - w.date).days < WEEK_DAYS)
    done, percents = sets_by_muscle(week), situation.recovery.percents
    taken = [pick.slot.lift for pick in picks]
    trained = {muscle for lift in taken for muscle in lift.primaries}
    families = {family_of(lift) for lift in taken}
    offers = list(_offers(situation, [category] if category else (), only_known=True))

    def order(lift: Lift) -> tuple[bool, bool, float]:
        # An extra comes at the end of a workout, which is no time to start on heavy compounds.
        return (lift.compound, not situation.usage[lift.slug], done[lift.main_muscle])

    extras: list[Pick] = []
    for lift in sorted(offers, key=order):
        muscle = lift.main_muscle
        target, _ = situation.targets[muscle]
        is_due = percents[muscle] >= GREEN_FROM and done[muscle] < target
        if lift.category == "core" and any(each.slot.lift.category == "core" for each in extras):
            continue
        if is_due and muscle not in trained and family_of(lift) not in families:
            trained.update(lift.primaries)
            families.add(family_of(lift))
            reason = (
                f"{MUSCLES[muscle]} have had {done[muscle]:g} of {target} sets "
                f"in the last {WEEK_DAYS} days"
            )
            extras.append(Pick(Slot(lift, USUAL_SETS), reason))
    return tuple(extras[:MOST_EXTRAS])


def _offers(
    situation: Situation, categories: Collection[str], only_known: bool = False
) -> Iterator[Lift]:
    lifts = (
        lift
        for lift in situation.lifts
        if not categories or lift.category in categories
        if not only_known or situation.knows(lift)
    )
    for lift in sorted(lifts, key=lambda lift: familiarity(situation, lift)):
        if can_offer(situation, lift) and is_fit(situation, lift):
            yield lift
