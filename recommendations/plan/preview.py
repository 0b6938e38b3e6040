"""A plan or a routine made ready to show: edits, the check, loads and the forecast."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from recommendations.coach import Advice, Task, advise
from recommendations.forecast import doses_of, recovery_after
from recommendations.plan.fit_to_today import Pick
from recommendations.routine_check import Check, Checked, check
from recommendations.situation import Situation
from recommendations.swaps import Swap, swaps_for
from recovery.volume import VOLUME
from training.library.lift import Lift
from training.log.set_lines import text_of


@dataclass(frozen=True)
class Line:
    pick: Pick
    checked: Checked
    advice: Advice
    is_estimated: bool
    situation: Situation
    taken: Sequence[Lift]

    @property
    def slot_text(self) -> str:
        """As `OutlineForm` reads it."""
        slot = self.pick.slot
        figures = (slot.sets, slot.rep_min, slot.rep_max, slot.superset, text_of(slot.lines))
        return ":".join([slot.lift.slug, *("" if each is None else str(each) for each in figures)])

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
    situation: Situation, picks: Sequence[Pick], title: str, routine_id: int | None
) -> Preview:
    """The situation has to hold the last time of each exercise; see `state.recalling`."""
    slots, recovery = [pick.slot for pick in picks], situation.recovery
    lifts = [slot.lift for slot in slots]
    doses = doses_of(situation, slots)
    result = check(situation, slots, doses)
    lines = [
        Line(
            pick,
            checked,
            advise(situation.coach, Task.of_slot(slot, title, routine_id)),
            is_estimated=situation.profile.model is not VOLUME or any(dose.values()) or not dose,
            situation=situation,
            taken=lifts,
        )
        for pick, slot, checked, dose in zip(picks, slots, result.exercises, doses, strict=True)
    ]
    return Preview(lines, result, recovery_after(recovery.fatigue_after(0), doses))
