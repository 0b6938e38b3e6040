"""Cuts a workout down to a number of sets. Pure."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from recommendations.plan.fit_to_today import Pick
from recommendations.ranking import family_of

# In turn: (the sets that an exercise keeps, the exercises that the workout keeps).
STAGES = ((3, 6), (2, 3), (2, 1), (1, 0))


def trim(picks: Sequence[Pick], most_sets: int) -> tuple[list[Pick], list[Pick]]:
    """What stays and what goes. Long exercises lose sets before any exercise is dropped."""
    kept, dropped = list(picks), []

    def is_too_long() -> bool:
        return sum(pick.slot.sets for pick in kept) > most_sets

    for fewest_sets, fewest_exercises in STAGES:
        while is_too_long():
            place = max(range(len(kept)), key=lambda i: (kept[i].slot.sets, i))
            slot = kept[place].slot
            if slot.sets <= fewest_sets:
                break
            kept[place] = replace(kept[place], slot=replace(slot, sets=slot.sets - 1))
        while is_too_long() and len(kept) > fewest_exercises:
            dropped.append(kept.pop(_least_needed(kept)))
    return _without_lone_supersets(kept), dropped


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
