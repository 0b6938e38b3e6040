"""All that a phone needs for a workout without the server, rendered ahead of time."""

import time
from collections.abc import Iterator
from typing import Any

from django.template.loader import render_to_string

from recommendations.logger.blocks import LoggerSettings, block_of
from recommendations.logger.snapshot import snapshot_of
from recommendations.plan.build import PlanRequest
from recommendations.plan.fit_to_today import routine_today
from recommendations.plan.state import read_planner
from recommendations.programme.session import next_session
from recommendations.programme.state import running_state
from recommendations.situation import Situation
from recommendations.state import read_situation
from recommendations.swaps import familiarity
from recommendations.workout.coached import CoachedSlot, CoachedWorkout, coach_workout
from training.athletes.models import Athlete
from training.library.equipment_kinds import kind_of
from training.library.names import everyday_words
from training.library.templatetags.muscles import muscle_names
from training.log.lookups import workout_in_progress
from training.log.models import IDLE_LIMIT, SetKind
from training.log.outline import Outline, Slot
from training.log.programmes.replay import after_success
from training.log.workouts.outlines import outline_repeating

LATER_SESSIONS = 3


def kit_for(athlete: Athlete) -> dict[str, Any]:
    read_at, situation = time.time(), read_situation(athlete)
    lifts = [lift for lift in situation.lifts if not lift.retired]
    lifts.sort(key=lambda lift: (not lift.fits(situation.inventory), familiarity(situation, lift)))
    library = coach_workout(situation, Outline(slots=tuple(map(Slot, lifts))))
    settings, current = LoggerSettings.read(athlete), workout_in_progress(athlete)
    return {
        "read_at": read_at,
        "gym": situation.gym.gym_id,
        "idle_limit": IDLE_LIMIT.total_seconds(),
        "screens": render_to_string("recommendations/logger/kit.html", {"kinds": SetKind.choices}),
        "starts": [
            _start(name, label, coach_workout(situation, outline), settings)
            for name, label, outline in _outlines(athlete, situation)
            if outline.slots
        ],
        "exercises": [_exercise(each, settings, situation) for each in library.slots],
        "open": current and snapshot_of(current, read_at),
    }


def _outlines(athlete: Athlete, situation: Situation) -> Iterator[tuple[str, str, Outline]]:
    """Each workout that can be started, with its button's name for it and its label."""
    planner = read_planner(athlete, situation)
    plan = planner.plan(PlanRequest())
    yield "plan", plan.basis if planner.hold else "Today's workout", plan.outline
    if not planner.hold and (running := running_state(athlete, situation)):
        pk, state = running
        for number in range(min(LATER_SESSIONS, len(state.definition.days) - 1)):
            state = after_success(state, situation.is_easy)
            later = next_session(situation, state, pk).outline
            yield f"later-{number}", "Next in your programme, if you made every rep", later
    for day in (other.day for other in plan.others if not other.day.is_routine):
        yield f"day-{day.key}", "Another day", planner.plan(PlanRequest(day=day.key)).outline
    for day in (day for day in planner.days if day.is_routine):
        yield day.key, "Routine", routine_today(situation, day.outline)
    if last := athlete.workouts.in_log().first():
        yield "repeat", "Last workout", outline_repeating(last)


def _start(
    name: str, label: str, workout: CoachedWorkout, settings: LoggerSettings
) -> dict[str, Any]:
    outline = workout.outline
    return {
        "name": name,
        "label": label,
        "title": outline.name,
        "routine": outline.routine_id,
        "session": str(outline.session or ""),
        "day": outline.day,
        "entries": [block_of(each, settings) for each in workout.slots],
    }


def _exercise(
    coached: CoachedSlot, settings: LoggerSettings, situation: Situation
) -> dict[str, Any]:
    lift = coached.slot.lift
    phrases = [lift.name, *lift.aliases, *everyday_words(lift)]
    return {
        "words": " ".join(dict.fromkeys(" ".join(phrases).lower().split())),
        "main": lift.main_muscle,
        "primaries": lift.primaries,
        "equipment": kind_of(lift),
        "muscles": muscle_names(lift.primaries),
        "hidden": lift.slug in situation.hidden,
        "block": block_of(coached, settings, ranks_choices=bool(situation.usage[lift.slug])),
    }
