"""A lifter's changes to a plan. They live in the page's address, and so need no storage."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.http import QueryDict

from recommendations.plan.fit_to_today import Pick
from recommendations.situation import Situation
from recommendations.workout.slots import swapped
from training.library.lift import Lift

EDITS = ("extra", "swap", "drop")  # their query parameters


@dataclass(frozen=True)
class Edits:
    """Each names a row by its `Slot.key`."""

    extras: list[str]
    swaps: dict[str, Lift]
    drops: list[str]

    @classmethod
    def read(cls, query: QueryDict, lifts: Mapping[str, Lift]) -> "Edits":
        """From `extra`, `swap` (key:new) and `drop`. A row's last swap counts."""
        pairs = (swap.partition(":") for swap in query.getlist("swap"))
        swaps = {key: lifts[new] for key, _, new in pairs if new in lifts}
        return cls(query.getlist("extra"), swaps, query.getlist("drop"))

    def applied(
        self, situation: Situation, picks: Sequence[Pick], extras: Sequence[Pick] = ()
    ) -> list[Pick]:
        """With the rows that were dropped, since the page keeps their places for Undo."""
        rows = (*picks, *(each for each in extras if each.slot.key in self.extras))
        return [self._swapped(situation, pick) for pick in rows]

    def _swapped(self, situation: Situation, pick: Pick) -> Pick:
        old = pick.slot.lift
        if (new := self.swaps.get(pick.slot.key, old)) == old:
            return pick
        return Pick(swapped(situation, pick.slot, new), f"Your swap for {old.name}", replaces=old)


def without_edit(query: QueryDict, name: str, key: str) -> QueryDict:
    """The address without one row's `swap` or `drop`."""
    others = query.copy()
    others.setlist(name, [each for each in query.getlist(name) if each.partition(":")[0] != key])
    return others
