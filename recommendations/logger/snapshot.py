"""A workout as the server has it. A phone lays its waiting changes over this."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.db.models import prefetch_related_objects
from django.template.loader import render_to_string
from django.urls import reverse

from recommendations.coach import Coach
from recommendations.logger.blocks import Block, Blocks
from recommendations.opportunity import assess
from recommendations.routine_check import judged_recovery, warning_for
from recommendations.situation import Situation
from recommendations.state import situation_of
from recommendations.strain import Strain, strain_of
from recovery.algorithm import Recovery, calculate_recovery
from recovery.state import read_state
from training.equipment.gyms import gyms_of
from training.library.lift import Lift
from training.log.history.read_history import history_before
from training.log.models import Entry, Workout
from training.log.workouts.planned import PlannedEntry, shown_entries

Snapshot = dict[str, Any]


def snapshot_of(workout: Workout, read_at: float) -> Snapshot:
    """`read_at` is from before the workout was read: a change saved later may be missing."""
    athlete, is_live = workout.athlete, workout.in_progress
    entries = shown_entries(workout)
    prefetch_related_objects(entries, "sets")
    if workout.is_open and not is_live:  # left open: as if it had been closed
        entries = [entry for entry in entries if entry.sets.all()]
        for entry in entries:
            entry.planned_sets = 0
    state = read_state(athlete, None if is_live else workout.started_at)
    gyms, keys = gyms_of(athlete), [entry.key for entry in entries]
    situation = situation_of(athlete, state, gyms)
    at_start = recovery_at_start(situation, workout)
    coach = Coach(
        history=history_before(athlete, state.catalogue, keys, workout.started_at, state.workouts),
        today=workout.date,
        recovery=at_start.percents,
        gym=gyms.weights_at(workout.gym_id),
        bodyweight_kg=situation.bodyweight_kg,
        units=situation.units,
        spared=situation.profile.spared,
    )
    blocks = Blocks.read(athlete, coach).within(workout.title, workout.routine_id)
    seen, shown = Counter[str](), []
    for entry in entries:
        planned = PlannedEntry.like(entry, state.catalogue, entry.planned_sets)
        shown.append(blocks.of(planned, seen[entry.key], entry) | _stored(entry))
        seen[entry.key] += 1
    if is_live:
        lifts = [state.catalogue.by_id.get(entry.exercise_id or 0) for entry in entries]
        _warn(situation, at_start, shown, lifts)
    return {
        "id": str(workout.uuid),
        "read_at": read_at,
        "title": str(workout),
        "routine": workout.routine_id,
        "live": is_live,
        "when": render_to_string("recommendations/logger/when.html", {"workout": workout}),
        "elapsed": read_at - workout.started_at.timestamp(),
        "idle": read_at - workout.last_active_at.timestamp(),
        "notes": workout.notes,
        "latest_set": _latest_set(entries),
        "links": {
            "page": workout.get_absolute_url(),
            "edit": reverse("workout-edit", args=[workout.pk]),
            "add": reverse("entry-add", args=[workout.pk]),
            "finish": reverse("workout-finish", args=[workout.pk]),
            "repeat": reverse("workout-repeat", args=[workout.pk]),
            "routine": reverse("workout-to-routine", args=[workout.pk]),
            "summary": reverse("workout-summary", args=[workout.pk]),
        },
        "entries": shown,
    }


def recovery_at_start(situation: Situation, workout: Workout) -> Recovery:
    others = (each for each in situation.workouts if each.id != workout.pk)
    return calculate_recovery(others, workout.started_at, situation.profile)


def _latest_set(entries: Sequence[Entry]) -> str | None:
    timed = ((s.done_at, str(s.pk)) for entry in entries for s in entry.sets.all() if s.done_at)
    return max(timed, default=(None, None))[1]


def _stored(entry: Entry) -> Block:
    routes = {
        "save": "set-save",
        "delete_set": "set-delete",
        "arrange": "entry-arrange",
        "remove": "entry-delete",
        "swap": "entry-swap",
        "edit": "entry-edit",
    }
    links = {name: reverse(route, args=[entry.pk]) for name, route in routes.items()}
    if entry.exercise:
        links["progress"] = reverse("exercise-progress", args=[entry.exercise.slug])
    if str(entry) != entry.logged_as or not entry.exercise:
        query = {"name": entry.logged_as, "next": entry.get_absolute_url()}
        links["match" if entry.exercise else "review"] = reverse("review-name", query=query)
    return {
        "id": str(entry.uuid),
        "anchor": f"entry-{entry.pk}",
        "notes": entry.notes,
        "logged_as": entry.logged_as,
        "links": links,
    }


def _warn(
    situation: Situation, at_start: Recovery, blocks: list[Block], lifts: list[Lift | None]
) -> None:
    percents = judged_recovery(filter(None, lifts), at_start.percents, situation.recovery.percents)
    before = replace(situation, recovery=at_start)  # what this workout tires is no news
    for block, lift in zip(blocks, lifts, strict=True):
        if lift and lift.engaged:
            item = assess(lift, percents)
            strain = strain_of(before, item)
            context = {
                "strain": Strain(helper=strain.helper, sparing=strain.sparing),
                "warning": situation.rules_out(lift) or warning_for(situation, item),
                "swap_url": block["links"]["swap"],
            }
            block["advice"] = render_to_string("recommendations/logger/advice.html", context)
