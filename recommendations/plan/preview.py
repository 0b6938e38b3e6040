"""A plan or a routine made ready to show: edits, the check, loads and the forecast."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.http import QueryDict

from recommendations.coach import Advice, Task, advise
from recommendations.forecast import doses_of, recovery_after
from recommendations.plan.fit_to_today import Pick
from recommendations.prescription import swapped
from recommendations.routine_check import Check, Checked, check
from recommendations.situation import Situation
from recommendations.state import recalling
from recommendations.swaps import Swap, swaps_for
from recovery.volume import VOLUME
from training.athletes.models import Athlete
from training.library.lift import Lift


@dataclass(frozen=True)
class Line:
    checked: Checked
    reason: str
    is_kept: bool
    advice: Advice
    is_estimated: bool
    situation: Situation
    taken: Sequence[Lift]

    @cached_property
    def swaps(self) -> list[Swap]:
        item = self.checked.item
        return swaps_for(self.situation, item.lift, item.recovery, self.taken)


@dataclass(frozen=True)
class Preview:
    lines: list[Line]
    check: Check
    forecast: dict[str, int]

    @property
    def sets(self) -> int:
        return sum(line.checked.slot.sets for line in self.lines)


def preview_of(
    athlete: Athlete,
    situation: Situation,
    picks: Sequence[Pick],
    title: str,
    routine_id: int | None,
) -> Preview:
    slots, recovery = [pick.slot for pick in picks], situation.recovery
    lifts = [slot.lift for slot in slots]
    situation = recalling(athlete, situation, lifts)
    doses = doses_of(situation, slots)
    result = check(situation, slots)
    lines = [
        Line(
            checked,
            pick.reason,
            pick.is_kept,
            advise(situation.coach, Task.of_slot(slot, title, routine_id)),
            is_estimated=situation.profile.model is not VOLUME or any(dose.values()) or not dose,
            situation=situation,
            taken=lifts,
        )
        for pick, slot, checked, dose in zip(picks, slots, result.exercises, doses, strict=True)
    ]
    return Preview(lines, result, recovery_after(recovery.fatigue_after(0), doses))


def edited(
    athlete: Athlete,
    situation: Situation,
    picks: Sequence[Pick],
    extras: Sequence[Pick],
    edits: QueryDict,
) -> list[Pick]:
    """Applies a URL's `extra`, `swap` (old:new) and `drop`, so that edits need no storage."""
    lifts = {lift.slug: lift for lift in situation.lifts}
    pairs = (swap.partition(":") for swap in edits.getlist("swap"))
    swaps = [(old, lifts[new]) for old, _, new in pairs if new in lifts]
    situation = recalling(athlete, situation, (new for _, new in swaps))
    chosen = [*picks, *(pick for pick in extras if pick.slot.lift.slug in edits.getlist("extra"))]
    for old, new in swaps:
        chosen = [
            Pick(swapped(situation, pick.slot, new), f"Your swap for {pick.slot.lift.name}")
            if pick.slot.lift.slug == old
            else pick
            for pick in chosen
        ]
    return [pick for pick in chosen if pick.slot.lift.slug not in edits.getlist("drop")]
