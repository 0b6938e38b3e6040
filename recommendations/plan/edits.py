"""A lifter's changes to a plan. They live in the page's address, and so need no storage."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.http import QueryDict

from recommendations.plan.fit_to_today import Pick
from recommendations.prescription import swapped
from recommendations.situation import Situation
from training.library.lift import Lift

EDITS = ("extra", "swap", "drop")  # their query parameters


@dataclass(frozen=True)
class Edits:
    """Each names a place by the slug of the exercise that the plan had there before any edit."""

    extras: list[str]
    swaps: dict[str, Lift]
    drops: list[str]

    @classmethod
    def read(cls, query: QueryDict, lifts: Mapping[str, Lift]) -> "Edits":
        """From `extra`, `swap` (place:new) and `drop`. A place's last swap counts."""
        pairs = (swap.partition(":") for swap in query.getlist("swap"))
        swaps = {place: lifts[new] for place, _, new in pairs if new in lifts}
        return cls(query.getlist("extra"), swaps, query.getlist("drop"))

    def applied(
        self, situation: Situation, picks: Sequence[Pick], extras: Sequence[Pick] = ()
    ) -> dict[str, Pick]:
        """By place. A routine may have an exercise twice, and its second place ends in "_"."""
        edited: dict[str, Pick] = {}
        for pick in (*picks, *(each for each in extras if each.slot.lift.slug in self.extras)):
            place = pick.slot.lift.slug
            while place in edited:
                place += "_"
            edited[place] = self._swapped(situation, pick, place)
        return {place: pick for place, pick in edited.items() if place not in self.drops}

    def _swapped(self, situation: Situation, pick: Pick, place: str) -> Pick:
        old = pick.slot.lift
        if (new := self.swaps.get(place, old)) == old:
            return pick
        return Pick(swapped(situation, pick.slot, new), f"Your swap for {old.name}", replaces=old)
