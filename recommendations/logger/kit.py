"""All that a phone needs for a workout without the server, rendered ahead of time."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django.template.loader import render_to_string

from recommendations.logger.blocks import Blocks
from recommendations.logger.snapshot import snapshot_of
from recommendations.plan.build import Plan, Wish
from recommendations.plan.state import planner_for
from recommendations.programme.session import lifts_of_day, next_session
from recommendations.programme.state import running_state
from recommendations.situation import Situation
from recommendations.state import recalling, situation_of
from recommendations.swaps import familiarity
from recovery.state import read_state
from training.athletes.models import Athlete
from training.equipment.gyms import gyms_of
from training.library.equipment_kinds import kind_of
from training.library.lift import Lift
from training.library.names import everyday_words
from training.library.templatetags.muscles import muscle_names
from training.log.history.read_history import history_before
from training.log.lookups import workout_in_progress
from training.log.models import IDLE_LIMIT, SetKind
from training.log.programmes.replay import after_success
from training.log.routines.store import read_routines
from training.log.workouts.planned import PlannedEntry, PlannedWorkout

LATER_SESSIONS = 3


def kit_for(athlete: Athlete) -> dict[str, Any]:
    read_at, state, gyms = time.time(), read_state(athlete), gyms_of(athlete)
    situation = situation_of(athlete, state, gyms)
    routines = read_routines(athlete, state.catalogue)
    planner = planner_for(athlete, situation, state.catalogue)
    plan = planner.plan(Wish())
    starts = {"plan": ("Today's workout", _planned(plan))}
    for number, later in enumerate(_later_sessions(athlete, situation)):
        starts[f"later-{number}"] = ("Next in your programme, if you made every rep", later)
    for other in plan.others:
        if not other.day.is_routine:
            day = planner.plan(Wish(day=other.day.key))
            starts[f"day-{other.day.key}"] = ("Another day", _planned(day))
    for outline in routines:
        starts[f"routine-{outline.routine_id}"] = ("Routine", PlannedWorkout.of_outline(outline))
    if last := athlete.workouts.in_log().first():
        starts["repeat"] = ("Last workout", PlannedWorkout.repeating(last))

    lifts = [lift for lift in situation.lifts if not lift.retired]
    lifts.sort(key=lambda lift: (not lift.fits(situation.inventory), familiarity(situation, lift)))
    keys = {lift.slug for lift in lifts}
    keys |= {entry.key for _, planned in starts.values() for entry in planned.entries}
    history = history_before(athlete, state.catalogue, keys, state.recovery.at, state.workouts)
    blocks = Blocks.read(athlete, replace(situation.coach, history=history))
    current = workout_in_progress(athlete)
    return {
        "read_at": read_at,
        "gym": gyms.current_id,
        "idle_limit": IDLE_LIMIT.total_seconds(),
        "screens": render_to_string("recommendations/logger/kit.html", {"kinds": SetKind.choices}),
        "starts": [
            _start(name, label, planned, blocks)
            for name, (label, planned) in starts.items()
            if planned.entries
        ],
        "exercises": [_exercise(lift, blocks, situation) for lift in lifts],
        "open": current and snapshot_of(current, read_at),
    }


def _planned(plan: Plan) -> PlannedWorkout:
    entries = tuple(PlannedEntry.of_slot(pick.slot) for pick in plan.picks)
    return PlannedWorkout(plan.name, entries, plan.routine_id, plan.session)


def _later_sessions(athlete: Athlete, situation: Situation) -> Iterator[PlannedWorkout]:
    if not (running := running_state(athlete, situation)):
        return
    pk, state = running
    for _ in range(min(LATER_SESSIONS, len(state.definition.days) - 1)):
        state = after_success(state)
        situation = recalling(athlete, situation, filter(None, lifts_of_day(situation, state)))
        yield PlannedWorkout.of_outline(next_session(situation, state, pk).outline)


def _start(name: str, label: str, planned: PlannedWorkout, blocks: Blocks) -> dict[str, Any]:
    seen, entries, blocks = Counter[str](), [], blocks.within(planned.title, planned.routine_id)
    for entry in planned.entries:
        entries.append(blocks.of(entry, seen[entry.key]))
        seen[entry.key] += 1
    return {
        "name": name,
        "label": label,
        "title": planned.title,
        "routine": planned.routine_id,
        "session": str(planned.session or ""),
        "entries": entries,
    }


def _exercise(lift: Lift, blocks: Blocks, situation: Situation) -> dict[str, Any]:
    blocks = replace(blocks, ranks_choices=bool(situation.usage[lift.slug]))
    phrases = [lift.name, *lift.aliases, *everyday_words(lift)]
    return {
        "words": " ".join(dict.fromkeys(" ".join(phrases).lower().split())),
        "main": lift.main_muscle,
        "primaries": lift.primaries,
        "equipment": kind_of(lift),
        "muscles": muscle_names(lift.primaries),
        "hidden": lift.slug in situation.hidden,
        "block": blocks.of(PlannedEntry(lift.name, lift)),
    }
