"""A plan or a routine made ready to show: edits, the check, loads and the forecast."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from django.http import QueryDict

from recommendations.coach.next_load import NextLoad, next_load
from recommendations.forecast import doses_of, recovery_after
from recommendations.plan.fit_to_today import Pick
from recommendations.routine_check import Check, Checked, check
from recommendations.situation import Situation
from recommendations.swaps import Swap, swaps_for
from recovery.volume import VOLUME
from training.athletes.body_weight import weigh_ins
from training.athletes.models import Athlete
from training.library.lift import Lift
from training.library.preferences import units_of
from training.log.history.last_time import last_times_of
from training.log.outline import Slot


@dataclass(frozen=True)
class Line:
    checked: Checked
    reason: str
    load: NextLoad | None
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


def preview_of(athlete: Athlete, situation: Situation, picks: Sequence[Pick]) -> Preview:
    slots, today, recovery = [pick.slot for pick in picks], situation.today, situation.recovery
    lifts = [slot.lift for slot in slots]
    bodyweight_kg = weigh_ins(athlete, today).on(today)
    last_times = last_times_of(athlete, lifts, recovery.at, bodyweight_kg)
    doses = doses_of(situation, slots, last_times, bodyweight_kg)
    units = units_of(athlete, lifts)
    result = check(situation, slots)
    lines = [
        Line(
            checked,
            pick.reason,
            next_load(
                slot, last_times.get(slot.lift.slug), recovery.percents, today, units[slot.lift]
            ),
            is_estimated=situation.profile.model is not VOLUME or any(dose.values()) or not dose,
            situation=situation,
            taken=lifts,
        )
        for pick, slot, checked, dose in zip(picks, slots, result.exercises, doses, strict=True)
    ]
    return Preview(lines, result, recovery_after(recovery.fatigue_after(0), doses))


def edited(
    picks: Sequence[Pick], extras: Sequence[Pick], edits: QueryDict, lifts: Mapping[str, Lift]
) -> list[Pick]:
    """Applies a URL's `extra`, `swap` (old:new) and `drop`, so that edits need no storage."""
    chosen = [*picks, *(pick for pick in extras if pick.slot.lift.slug in edits.getlist("extra"))]
    for swap in edits.getlist("swap"):
        old, _, new = swap.partition(":")
        if new in lifts:
            chosen = [
                Pick(swapped(pick.slot, lifts[new]), f"Your swap for {pick.slot.lift.name}")
                if pick.slot.lift.slug == old
                else pick
                for pick in chosen
            ]
    return [pick for pick in chosen if pick.slot.lift.slug not in edits.getlist("drop")]


def swapped(slot: Slot, lift: Lift) -> Slot:
    """A rep range carries over only between lifts of a kind."""
    if (lift.compound, lift.loading) == (slot.lift.compound, slot.lift.loading):
        return replace(slot, lift=lift)
    return replace(slot, lift=lift, rep_min=None, rep_max=None)
