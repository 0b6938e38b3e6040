"""Cuts a workout down to a number of sets, or fills it up to that. Pure."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from recommendations.plan.extras import extras_for, rounded_out
from recommendations.plan.fit_to_today import Pick
from recommendations.ranking import family_of
from recommendations.situation import Situation
from training.log.outline import USUAL_SETS

# In turn: (the sets that an exercise keeps, the exercises that the workout keeps).
STAGES = ((3, 6), (2, 3), (2, 1), (1, 0))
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
        places = [place for place, pick in enumerate(filled) if _takes_a_set(pick, filled)]
        if not places:
            break
        place = min(places, key=lambda each: filled[each].slot.sets)
        filled[place] = _with_sets(filled[place], filled[place].slot.sets + 1)
    return filled


def _takes_a_set(pick: Pick, picks: Sequence[Pick]) -> bool:
    lift = pick.slot.lift
    most = MOST_COMPOUND_SETS if lift.compound else MOST_ISOLATION_SETS
    alike = (each for each in picks if each.slot.lift.main_muscle == lift.main_muscle)
    return lift.is_strength and pick.slot.sets < most and sets_in(alike) < MOST_SETS_FOR_A_MUSCLE


def _with_sets(pick: Pick, sets: int) -> Pick:
    return replace(pick, slot=replace(pick.slot, sets=sets))


def trim(picks: Sequence[Pick], most_sets: int) -> tuple[list[Pick], list[Pick]]:
    """What stays and what goes. Long exercises lose sets before any exercise is dropped."""
    kept, dropped = list(picks), []

    def is_too_long() -> bool:
        return sets_in(kept) > most_sets

    for fewest_sets, fewest_exercises in STAGES:
        while is_too_long():
            # Sets that are written out stay whole.
            place = max(
                range(len(kept)), key=lambda i: (not kept[i].slot.lines, kept[i].slot.sets, i)
            )
            slot = kept[place].slot
            if slot.sets <= fewest_sets or (slot.lines and kept[1:]):
                break
            kept[place] = _with_sets(kept[place], slot.sets - 1)
        while is_too_long() and len(kept) > fewest_exercises:
            dropped.append(kept.pop(_least_needed(kept)))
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


def _least_needed(picks: Sequence[Pick]) -> int:
    """A repeated movement goes first, then isolation work, from the end."""
    lifts = [pick.slot.lift for pick in picks]
    families = [family_of(lift) for lift in lifts]
    return max(
        range(len(lifts)), key=lambda i: (families[i] in families[:i], not lifts[i].compound, i)
    )


def _without_lone_supersets(picks: Sequence[Pick]) -> list[Pick]:
    result = []
    for _, neighbours in groupby(picks, key=lambda pick: pick.slot.superset):
        run = list(neighbours)
        result += run if run[1:] else [replace(run[0], slot=replace(run[0].slot, superset=None))]
    return result
