"""Cuts a workout down to a number of sets, or fills it up to that. Pure."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from recommendations.plan.extras import WEEK_DAYS, extras_for, rounded_out
from recommendations.plan.fit_to_today import Pick, is_fit
from recommendations.situation import Situation
from training.library.lift import Lift
from training.log.history.weekly_sets import sets_by_muscle
from training.log.outline import USUAL_SETS, Slot

FEWEST_SETS = 2  # an exercise is left out rather than cut to fewer
MOST_EXERCISES = 10
MOST_COMPOUND_SETS, MOST_ISOLATION_SETS = 5, 4
MOST_SETS_FOR_A_MUSCLE = 12


def sets_in(picks: Iterable[Pick]) -> int:
    return sum(pick.slot.sets for pick in picks)


def fill(situation: Situation, picks: Sequence[Pick], most_sets: int, category: str) -> list[Pick]:
    """With more exercises of the same kind, then any for neglected muscles, then more sets."""
    exercises = min(len(picks) + (most_sets - sets_in(picks)) // USUAL_SETS, MOST_EXERCISES)
    categories = {pick.slot.lift.category for pick in picks}
    filled = rounded_out(situation, picks, categories, exercises)
    filled += extras_for(situation, filled, category)[: max(0, exercises - len(filled))]
    while sets_in(filled) < most_sets:
        places = [
            place for place, pick in enumerate(filled) if _takes_a_set(situation, pick, filled)
        ]
        if not places:
            break
        place = min(places, key=lambda each: filled[each].slot.sets)
        filled[place] = _with_sets(filled[place], filled[place].slot.sets + 1)
    return filled


def _takes_a_set(situation: Situation, pick: Pick, picks: Sequence[Pick]) -> bool:
    lift = pick.slot.lift
    most = MOST_COMPOUND_SETS if lift.compound else MOST_ISOLATION_SETS
    alike = (each for each in picks if each.slot.lift.main_muscle == lift.main_muscle)
    return (
        is_fit(situation, lift)
        and lift.is_strength
        and pick.slot.sets < most
        and sets_in(alike) < MOST_SETS_FOR_A_MUSCLE
    )


def _with_sets(pick: Pick, sets: int) -> Pick:
    return replace(pick, slot=replace(pick.slot, sets=sets))


def trim(
    situation: Situation, picks: Sequence[Pick], most_sets: int, last_time: Collection[Lift]
) -> tuple[list[Pick], list[Pick]]:
    """What stays and what goes. Each cut is the one that the week's muscles will miss least.

    An exercise that `last_time` lacked stays if it can, and the first one always does. Sets that
    are written out stay whole.
    """
    kept, dropped = list(picks), []
    week = [w for w in situation.workouts if (situation.today - w.date).days <= WEEK_DAYS]
    sets = sets_by_muscle(week)

    def add(lift: Lift, count: int) -> None:
        for muscle, share in lift.set_shares.items():
            sets[muscle] += count * share

    def can_lose_a_set(slot: Slot) -> bool:
        return slot.sets > 1 if not kept[1:] else slot.sets > FEWEST_SETS and not slot.lines

    def worth(place: int) -> tuple[bool, float, int]:
        """Of one set. It falls steeply with the sets that its muscles have."""
        slot = kept[place].slot
        shares = slot.lift.set_shares.items()
        for_muscles = sum(share / (1 + sets[muscle]) ** 2 for muscle, share in shares)
        is_passed_over = slot.lift not in last_time and not can_lose_a_set(slot)
        return is_passed_over, for_muscles, -place

    for pick in kept:
        add(pick.slot.lift, pick.slot.sets)
    while sets_in(kept) > most_sets:
        place = min((p for p, each in enumerate(kept) if p or can_lose_a_set(each.slot)), key=worth)
        slot = kept[place].slot
        if can_lose_a_set(slot):
            kept[place] = _with_sets(kept[place], slot.sets - 1)
            add(slot.lift, -1)
        else:
            dropped.append(kept.pop(place))
            add(slot.lift, -slot.sets)
    return _without_lone_supersets(_with_sets_back(kept, picks, most_sets)), dropped


def _with_sets_back(kept: Sequence[Pick], picks: Sequence[Pick], most_sets: int) -> list[Pick]:
    """Dropping a whole exercise may have freed more time than was needed."""
    before, spare = {pick.slot.key: pick.slot.sets for pick in picks}, most_sets - sets_in(kept)
    restored = []
    for pick in kept:
        more = max(0, min(spare, before[pick.slot.key] - pick.slot.sets))
        restored.append(_with_sets(pick, pick.slot.sets + more))
        spare -= more
    return restored


def _without_lone_supersets(picks: Sequence[Pick]) -> list[Pick]:
    result = []
    for _, neighbours in groupby(picks, key=lambda pick: pick.slot.superset):
        run = list(neighbours)
        result += run if run[1:] else [replace(run[0], slot=replace(run[0].slot, superset=None))]
    return result
