"""What follows a workout: the next session, and what each of its exercises will ask next."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from recommendations.coach import Advice
from recommendations.plan.build import Plan, Planner, PlanRequest
from recommendations.plan.state import read_planner
from recommendations.programme.session import next_session
from recommendations.situation import Situation
from recommendations.workout.coached import CoachedWorkout, coach_workout
from recovery.fatigue_model import WINDOW_HOURS
from training.log.models import Programme, Workout
from training.log.programmes.replay import after_success
from training.log.programmes.store import state_of
from training.log.values import LoggedWorkout, repeats_of
from training.log.workouts.outlines import outline_repeating


class NextTarget(NamedTuple):
    advice: Advice
    day: str  # the name of the workout that asks for it


@dataclass(frozen=True)
class ComingUp:
    plan: Plan  # the one that Today shows
    targets: list[NextTarget | None]  # one for each entry of the workout


def coming_up(situation: Situation, workout: Workout, logged: LoggedWorkout) -> ComingUp:
    """An exercise's target comes from the first workout ahead that has it."""
    planner = read_planner(workout.athlete, situation.for_next_workout)
    plan = planner.plan(PlanRequest())
    missing = {entry.key for entry in logged.entries if entry.engaged}
    found: dict[tuple[str, int], NextTarget] = {}
    for coached in _workouts_ahead(planner, plan, workout):
        slugs = [row.slot.lift.slug for row in coached.slots]
        for row, slug, repeat in zip(coached.slots, slugs, repeats_of(slugs), strict=True):
            if slug in missing:
                found[slug, repeat] = NextTarget(row.advice, coached.outline.name)
        missing -= set(slugs)
        if not missing:
            break
    keys = [entry.key for entry in logged.entries]
    return ComingUp(plan, [found.get(row) for row in zip(keys, repeats_of(keys), strict=True)])


def _workouts_ahead(planner: Planner, plan: Plan, workout: Workout) -> Iterator[CoachedWorkout]:
    """The likeliest first. Those after the next are coached for muscles that have recovered."""
    yield coach_workout(planner.situation, plan.outline)
    rested = planner.situation.after(WINDOW_HOURS)
    if workout.programme:
        yield from _sessions_ahead(rested, workout.programme)
        return
    later = read_planner(workout.athlete, rested)
    for other in plan.others:
        yield coach_workout(rested, later.plan(PlanRequest(day=other.day.key)).outline)
    yield coach_workout(rested, outline_repeating(workout))


def _sessions_ahead(situation: Situation, programme: Programme) -> Iterator[CoachedWorkout]:
    if programme.is_running and (state := state_of(programme)):
        for _ in state.definition.days:
            yield coach_workout(situation, next_session(situation, state, programme.pk).outline)
            state = after_success(state)
