"""The one way from an outline to its rows. Pages, the kit and the API only present the result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from types import MappingProxyType

from recommendations.coach import Advice, Task, advise
from recommendations.obstacles import Obstacle
from recommendations.opportunity import Recommendation
from recommendations.situation import Situation
from recommendations.swaps import Swap, swaps_for
from recommendations.workout.fatigue_check import FatigueCheck
from recommendations.workout.forecast import expected_entry
from recommendations.workout.stand_ins import harder_variation
from training.library.lift import Lift
from training.log.outline import Outline, Slot, prescription_of
from training.log.set_lines import MAX_REPS, SetLine
from training.log.values import LastTime, LoggedSet, repeats_of

Done = Mapping[str, Sequence[LoggedSet]]  # today's sets so far, by `Slot.key`


@dataclass(frozen=True)
class CoachedSlot:
    slot: Slot
    advice: Advice
    times: Sequence[LastTime]  # that its exercise was done, oldest first
    check: FatigueCheck  # of the whole workout
    place: int

    @property
    def asked(self) -> Slot:
        """The slot with the coach's rep range written out, for a workout or a routine to keep."""
        fewest, most = self.advice.reps or (None, None)
        return self.slot if self.slot.lines else replace(self.slot, rep_min=fewest, rep_max=most)

    @property
    def prescription(self) -> str:
        """As set lines. A hold has no range, so it gets today's seconds."""
        slot, top = self.asked, self.advice.top
        if top and 0 < top.work <= MAX_REPS and self.advice.scale.is_timed and not slot.lines:
            return str(SetLine(slot.sets, top.work, top.work, is_timed=True))
        return prescription_of(slot.sets, slot.reps, slot.lines)

    @property
    def harder(self) -> Lift | None:
        """The variation to move on to, once this one has been outgrown."""
        if not self.advice.is_outgrown:
            return None
        return harder_variation(self.check.situation, self.slot.lift, self.check.lifts)

    @property
    def item(self) -> Recommendation:
        """Its score and risk once the slots before it are done."""
        return self.check.items[self.place]

    @cached_property
    def caution(self) -> Obstacle | None:
        """Why it cannot be done at all, or else a muscle that it would overwork."""
        return self.check.situation.rules_out(self.slot.lift) or self.check.warning(self.place)

    @cached_property
    def swaps(self) -> list[Swap]:
        check = self.check
        return swaps_for(check.situation, self.slot.lift, self.item.recovery, check.lifts)


@dataclass(frozen=True)
class CoachedWorkout:
    situation: Situation
    outline: Outline
    slots: tuple[CoachedSlot, ...]
    check: FatigueCheck

    @property
    def asked(self) -> Outline:
        return replace(self.outline, slots=tuple(each.asked for each in self.slots))

    @property
    def sets(self) -> int:
        return sum(slot.sets for slot in self.outline.slots)


def coach_workout(
    situation: Situation,
    outline: Outline,
    done: Done = MappingProxyType({}),
    totals: Mapping[str, bool] = MappingProxyType({}),
) -> CoachedWorkout:
    """The situation is that of the workout's start.

    `totals` says, by `Slot.key`, whether a stored entry's weights are those of both dumbbells.
    """
    slots = outline.slots
    history = situation.times_of(slot.lift for slot in slots)
    tasks = [
        Task(
            slot=slot,
            times=tuple(history.get(slot.lift.slug, ())),
            title=outline.name,
            routine_id=outline.routine_id,
            repeat=repeat,
            done=tuple(done.get(slot.key, ())),
            is_total=totals.get(slot.key),
        )
        for slot, repeat in zip(slots, repeats_of(slot.lift.slug for slot in slots), strict=True)
    ]
    advice = [advise(situation.coach, task) for task in tasks]
    check = FatigueCheck(
        situation,
        lifts=[slot.lift for slot in slots],
        entries=list(map(expected_entry, tasks, advice)),
        begun={place for place, task in enumerate(tasks) if task.done},
    )
    coached = (
        CoachedSlot(slot, advice[place], tasks[place].times, check, place)
        for place, slot in enumerate(slots)
    )
    return CoachedWorkout(situation, outline, tuple(coached), check)


def coach_alone(situation: Situation, slots: Sequence[Slot]) -> list[Advice]:
    """The targets of slots that belong to no workout."""
    return [each.advice for each in coach_workout(situation, Outline(slots=tuple(slots))).slots]
