"""The remedies for a stalled lift. Each changes it wherever it is done."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from recommendations.coach import Advice
from recommendations.plan.swap_for_good import swap_in_routine, with_written_sets
from recommendations.programme.session import loaded_day
from recommendations.programme.state import save_edit
from recommendations.situation import Situation
from recommendations.state import read_situation
from recommendations.workout.coached import coach_alone
from recommendations.workout.slots import swapped
from recommendations.workout.stand_ins import variations_of
from training.athletes.models import Athlete
from training.library.lift import Lift
from training.log.models import Programme, RoutineItem
from training.log.outline import Slot
from training.log.programmes.editing import replace_exercise, source_of, text_from
from training.log.programmes.replay import WEIGHTS, State
from training.log.programmes.standing import stage_of
from training.log.programmes.store import record, running_programme, state_of
from training.log.remedies import BACK_OFF_SHARE, FreshStart
from training.log.remedy_store import store_fresh_start
from training.log.routine_store import read_routines
from training.log.split import days_of

BACK_OFF, OTHER_REPS, VARIATION = "back-off", "reps", "variation"
LOW_REPS, MIDDLE_REPS, HIGH_REPS = (5, 8), (8, 12), (12, 15)
MOST_VARIATIONS = 3


@dataclass(frozen=True)
class Remedy:
    kind: str
    start: FreshStart
    lift: Lift  # that would be done
    advice: Advice  # for its next session


@dataclass(frozen=True)
class Stall:
    athlete: Athlete
    lift: Lift
    situation: Situation  # on the first day that a remedy would count for
    slots: Sequence[Slot]  # the lift's rows in routines and found days
    neighbours: Sequence[Lift]  # the exercises that share a workout with it
    programme: Programme | None
    state: State | None

    @cached_property
    def tracks(self) -> list[str]:
        """The running programme's lifts that are this exercise."""
        if not (state := self.state):
            return []
        tracks = state.definition.tracks
        stages = {key: stage_of(track, state.standings[key]) for key, track in tracks.items()}
        return [key for key, stage in stages.items() if stage.exercise == self.lift.slug]

    @cached_property
    def _slot(self) -> Slot:
        return self._programme_slot(self.state) or next(iter(self.slots), Slot(self.lift))

    @cached_property
    def usual(self) -> Advice:
        """What is asked if nothing changes."""
        return self._advice(self._slot)

    @cached_property
    def remedies(self) -> list[Remedy]:
        """Only those that would change what is asked. A programme keeps its own reps."""
        slot, usual, found = self._slot, self.usual, []
        start = FreshStart(self.situation.today)
        lighter = self._advice(self._programme_slot(self._backed_off) or slot, start)
        if lighter.top and usual.top and lighter.top[:2] < usual.top[:2]:
            found.append(Remedy(BACK_OFF, start, self.lift, lighter))
        if not (self.tracks or usual.scale.is_timed) and usual.top and usual.top.weight:
            fewest, most = usual.reps or (usual.top.work, usual.top.work)
            done = usual.last.top_work if usual.last else []
            reps = other_range(self.lift, [*range(fewest, most + 1), *done])
            other = replace(start, reps=reps)
            advice = self._advice(Slot(self.lift, slot.sets, *reps), other)
            found.append(Remedy(OTHER_REPS, other, self.lift, advice))
        is_weighted = bool(usual.top and usual.top.weight > 0)
        variations = variations_of(self.situation, self.lift, self.neighbours, is_weighted)
        for new in variations[:MOST_VARIATIONS]:
            row = (
                swapped(self.situation, slot, new) if self.tracks else with_written_sets(slot, new)
            )
            advice = self._advice(row)
            found.append(Remedy(VARIATION, replace(start, variation=new.slug), new, advice))
        return found

    def apply(self, remedy: Remedy) -> None:
        store_fresh_start(self.athlete, self.lift, remedy.start)
        items = RoutineItem.objects.filter(routine__athlete=self.athlete, exercise=self.lift.id)
        if reps := remedy.start.reps:
            items.update(rep_min=reps[0], rep_max=reps[1], lines="")
        elif remedy.kind == VARIATION:
            for item in items:
                swap_in_routine(item, remedy.lift)
            if self.programme and self.tracks:
                source = source_of(self.programme.text)
                for key in self.tracks:
                    replace_exercise(source, key, self.lift.slug, remedy.lift.slug)
                save_edit(self.programme, text_from(source))
        elif self.programme and self.tracks and (state := self._backed_off):
            weights = {key: state.standings[key].reference for key in self.tracks}
            record(self.programme, WEIGHTS, weights=weights, units={})

    @property
    def _backed_off(self) -> State | None:
        if not (state := self.state):
            return None
        standings = dict(state.standings)
        for key in self.tracks:
            stage = None if state.definition.tracks[key].rule.climbs else 0
            standings[key] = standings[key].at(standings[key].reference * BACK_OFF_SHARE, stage)
        return replace(state, standings=standings)

    def _programme_slot(self, state: State | None) -> Slot | None:
        """Its row on the next day that has it."""
        if not (state and self.tracks):
            return None
        days = len(state.definition.days)
        ahead = (replace(state, position=(state.position + n) % days) for n in range(days))
        rows = (row for each in ahead for row in loaded_day(self.situation, each))
        return next((slot for item, slot in rows if item.track in self.tracks), None)

    def _advice(self, slot: Slot, start: FreshStart | None = None) -> Advice:
        situation = self.situation
        if start:
            remedies = replace(situation.remedies, fresh_starts={self.lift.slug: start})
            situation = replace(situation, remedies=remedies)
        return coach_alone(situation, [slot])[0]


def other_range(lift: Lift, known: Sequence[int]) -> tuple[int, int]:
    """The first that holds the fewest of the `known` reps. A small lift gets no low reps."""
    ranges = (MIDDLE_REPS, LOW_REPS, HIGH_REPS) if lift.compound else (MIDDLE_REPS, HIGH_REPS)
    return min(ranges, key=lambda each: sum(each[0] <= reps <= each[1] for reps in known))


def read_stall(athlete: Athlete, lift: Lift) -> Stall:
    situation = read_situation(athlete).without_easy_week
    if athlete.workouts.filter(date=situation.today, entries__exercise=lift.id).exists():
        situation = situation.after(hours=24, days=1)
    days = days_of(situation.training_days, read_routines(athlete, situation.lifts))
    outlines = [day.outline for day in days if any(s.lift == lift for s in day.outline.slots)]
    slots = [slot for outline in outlines for slot in outline.slots]
    programme = running_programme(athlete)
    state = state_of(programme) if programme else None
    tracks = state.definition.tracks.values() if state else ()
    in_programme = filter(None, (situation.by_slug.get(track.exercise) for track in tracks))
    own = [slot for slot in slots if slot.lift == lift]
    neighbours = [*(slot.lift for slot in slots), *in_programme]
    return Stall(athlete, lift, situation, own, neighbours, programme, state)
