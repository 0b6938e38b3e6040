"""The athlete's part of what a phone needs for a workout without the server."""

import time
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from django.urls import reverse
from django.utils import timezone

from recommendations.logger.blocks import Block, LoggerSettings, block_of
from recommendations.logger.first_rows import first_rows
from recommendations.logger.library import library_for, listing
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
from training.library.lift import Lift
from training.log.lookups import workout_in_progress
from training.log.models import IDLE_LIMIT
from training.log.outline import Outline, Slot
from training.log.programmes.replay import after_success
from training.log.workouts.outlines import outline_repeating

LATER_SESSIONS = 3
ROOT = Path(__file__).parents[2]
SOURCES = ("recommendations", "recovery", "training", "templates")

Start = tuple[str, str, CoachedWorkout]  # with its button's name for it, and its label


def kit_version(athlete: Athlete) -> str:
    """Changes with the athlete's data, the half-hour on their clock, and the code."""
    now = timezone.localtime(timezone=athlete.zone)
    parts = (athlete.pk, athlete.data_revision, now.date(), now.hour, now.minute // 30)
    return sha256(f"{parts}{_code_digest()}".encode()).hexdigest()[:24]


@cache
def _code_digest() -> str:
    files = (file for name in SOURCES for file in (ROOT / name).rglob("*.*"))
    sources = sorted(file for file in files if file.suffix != ".pyc" and file.is_file())
    return sha256(b"".join(file.read_bytes() for file in sources)).hexdigest()


def kit_for(athlete: Athlete) -> dict[str, Any]:
    read_at, situation, library = time.time(), read_situation(athlete), library_for(athlete)
    lifts = [lift for lift in situation.lifts if not lift.retired]
    lifts.sort(key=lambda lift: (not lift.fits(situation.inventory), familiarity(situation, lift)))
    settings, current = LoggerSettings.read(athlete), workout_in_progress(athlete)
    personal = Outline(slots=tuple(map(Slot, _personal(lifts, situation, settings))))
    coached = coach_workout(situation, personal).slots
    return {
        "read_at": read_at,
        "gym": situation.gym.gym_id,
        "idle_limit": IDLE_LIMIT.total_seconds(),
        "starts": [
            _start(name, label, workout, settings)
            for name, label, workout in (*_planned(athlete, situation), *_saved(athlete, situation))
            if workout.slots
        ],
        "library": reverse("kit-library", query={"v": library.digest}),
        "order": [lift.slug for lift in lifts],
        "exercises": [_exercise(each, settings, situation) for each in coached],
        "first_rows": first_rows(athlete, situation, library),
        "open": current and snapshot_of(current, read_at),
    }


def _personal(lifts: list[Lift], situation: Situation, settings: LoggerSettings) -> list[Lift]:
    """Those that the athlete has made, done or set something for."""
    known = {*situation.times_of(lifts), *situation.gym.machine_steps}
    return [
        lift
        for lift in lifts
        if lift.is_own or lift.slug in known or lift.id in settings.by_exercise
    ]


def _planned(athlete: Athlete, now: Situation) -> Iterator[Start]:
    """As on Today, these are tomorrow's once today's training is done."""
    situation = now.for_next_workout
    planner = read_planner(athlete, situation)
    plan = planner.plan(PlanRequest())
    label = "Your next workout" if now.done_for_today else "Today's workout"
    yield "plan", plan.basis if planner.hold else label, coach_workout(situation, plan.outline)
    if not planner.hold and (running := running_state(athlete, situation)):
        pk, state = running
        for number in range(min(LATER_SESSIONS, len(state.definition.days) - 1)):
            state = after_success(state, situation.is_easy)
            later = coach_workout(situation, next_session(situation, state, pk).outline)
            yield f"later-{number}", "Next in your programme, if you made every rep", later
    for day in (other.day for other in plan.others if not other.day.is_routine):
        outline = planner.plan(PlanRequest(day=day.key)).outline
        yield f"day-{day.key}", "Another day", coach_workout(situation, outline)


def _saved(athlete: Athlete, situation: Situation) -> Iterator[Start]:
    for day in (day for day in read_planner(athlete, situation).days if day.is_routine):
        yield day.key, "Routine", coach_workout(situation, routine_today(situation, day.outline))
    if last := athlete.workouts.in_log().first():
        yield "repeat", "Last workout", coach_workout(situation, outline_repeating(last))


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
        "entries": [_entry(each, settings) for each in workout.slots],
    }


def _entry(coached: CoachedSlot, settings: LoggerSettings) -> Block:
    """The phone takes `about` from its list of exercises, which has all but the retired."""
    block = block_of(coached, settings)
    return block if coached.slot.lift.retired else block | {"about": None}


def _exercise(
    coached: CoachedSlot, settings: LoggerSettings, situation: Situation
) -> dict[str, Any]:
    lift = coached.slot.lift
    block = block_of(coached, settings, ranks_choices=bool(situation.usage[lift.slug]))
    hidden = {"hidden": lift.slug in situation.hidden}
    if lift.is_own:
        return listing(lift) | hidden | {"block": block}
    # The library has its listing and its guide.
    return hidden | {"block": block | {"about": {"history": block["about"]["history"]}}}
