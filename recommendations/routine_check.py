"""Holds a routine or a plan against today's fatigue. Pure."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from recommendations.forecast import Doses, doses_of, recovery_after
from recommendations.opportunity import Recommendation, assess
from recommendations.reasons import Reason, Why
from recommendations.situation import Situation
from recovery.algorithm import HOUR, LIMITING_ABOVE, YELLOW_FROM
from recovery.causes import Cause, FromThisWorkout, costs_of, main_cause
from recovery.fatigue_model import WINDOW_HOURS
from training.library.lift import Lift
from training.log.outline import Slot

HARD_WORKING_FROM = 40  # percent engagement, as of the lower back in a squat
# As helpers these only hold on to the weight: any pull day tires them, and straps get round it.
HOLDING_MUSCLES = frozenset({"forearms", "traps"})


@dataclass(frozen=True)
class Checked:
    slot: Slot
    item: Recommendation
    obstacle: Reason | None  # why it cannot be done at all
    warning: Reason | None  # a muscle that it would overwork, and the cause

    @property
    def reason(self) -> Reason | None:
        return self.obstacle or self.warning


@dataclass(frozen=True)
class Check:
    exercises: tuple[Checked, ...]
    clear_at: datetime | None  # when nothing is too tired; None if nothing is, or rest cannot help


def check(situation: Situation, slots: Sequence[Slot], doses: Doses = ()) -> Check:
    doses = doses or doses_of(situation, slots)
    exercises = []
    for place, (slot, item) in enumerate(zip(slots, _judged(situation, slots, doses), strict=True)):
        warning = warning_for(situation, item, slots[:place], doses[:place])
        exercises.append(Checked(slot, item, situation.rules_out(slot.lift), warning))
    is_clear = not any(too_tired(each.item) for each in exercises)
    return Check(tuple(exercises), None if is_clear else _clear_at(situation, slots, doses))


def warning_for(
    situation: Situation, item: Recommendation, earlier: Sequence[Slot] = (), doses: Doses = ()
) -> Reason | None:
    """`earlier` are the exercises that are to come before it, and `doses` what they will cost."""
    if not (muscle := overworked(item)):
        return None
    cause = _cause(situation, muscle, earlier, doses)
    return Reason(Why.TIRED, item.lift, muscle, 100 - item.recovery[muscle], cause)


def overworked(item: Recommendation) -> str:
    """The primary or hard-working helper that earns an exercise a warning, if one does."""
    lift = item.lift
    for muscle, _ in item.limiting_factors:
        is_leaned_on = lift.engaged[muscle] >= HARD_WORKING_FROM and muscle not in HOLDING_MUSCLES
        if is_leaned_on or muscle in lift.primaries:
            return muscle
    return ""


def too_tired(item: Recommendation) -> str:
    """The muscle that an exercise has to wait for: an overworked one, or a spent primary."""
    primaries = item.lift.primaries
    if muscle := overworked(item):
        return muscle
    worst = min(primaries, key=item.recovery.__getitem__, default="")
    is_spent = worst and (item.status == "not-recommended" or item.recovery[worst] < YELLOW_FROM)
    return worst if is_spent else ""


def _judged(
    situation: Situation, slots: Sequence[Slot], doses: Doses, hours_later: int = 0
) -> Iterator[Recommendation]:
    """Each exercise after those before it, with the routine's own primaries as at its start."""
    fatigue = situation.recovery.fatigue_after(hours_later)
    at_start, lifts = recovery_after(fatigue, ()), [slot.lift for slot in slots]
    for place, lift in enumerate(lifts):
        yield assess(lift, judged_recovery(lifts, at_start, recovery_after(fatigue, doses[:place])))


def _clear_at(situation: Situation, slots: Sequence[Slot], doses: Doses) -> datetime | None:
    def is_clear(hours: int) -> bool:
        return not any(map(too_tired, _judged(situation, slots, doses, hours)))

    candidates = range(WINDOW_HOURS + 2)
    hours = bisect_left(candidates, True, key=is_clear)
    return situation.recovery.at + hours * HOUR if hours in candidates else None


def _cause(
    situation: Situation, muscle: str, earlier: Sequence[Slot], doses: Doses
) -> Cause | None:
    state = situation.recovery.muscles[muscle]
    costs = costs_of(state, situation.today)
    if 100 - state.recovery_pct <= LIMITING_ABOVE:
        for slot, dose in zip(earlier, doses, strict=True):
            costs[FromThisWorkout(slot.lift.name)] = dose.get(muscle, 0)
    return main_cause(costs)


def judged_recovery(
    lifts: Iterable[Lift], at_start: Mapping[str, int], now: Mapping[str, int]
) -> dict[str, int]:
    """Muscles that the workout means to train stay as they were at its start.

    Tiring those is the point, so only the supporting muscles can newly earn a warning.
    """
    trained = {muscle for lift in lifts for muscle in lift.primaries}
    return {muscle: at_start[muscle] if muscle in trained else now[muscle] for muscle in now}
