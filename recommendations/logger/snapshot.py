"""A workout as the server has it. A phone lays its waiting changes over this."""

from collections.abc import Sequence
from typing import Any

from django.db.models import prefetch_related_objects
from django.template.loader import render_to_string
from django.urls import reverse

from recommendations.logger.blocks import Block, LoggerSettings, block_of
from recommendations.workout.coached import CoachedSlot
from recommendations.workout.stored import coach_stored
from recommendations.workout.strain import Strain, strain_of
from training.log.models import Entry, Workout
from training.log.workouts.outlines import shown_entries

Snapshot = dict[str, Any]


def snapshot_of(workout: Workout, read_at: float) -> Snapshot:
    """`read_at` is from before the workout was read: a change saved later may be missing."""
    is_live, entries = workout.in_progress, shown_entries(workout)
    prefetch_related_objects(entries, "sets")
    if workout.is_open and not is_live:  # left open: as if it had been closed
        entries = [entry for entry in entries if entry.sets.all()]
        for entry in entries:
            entry.planned_sets = 0
    settings, shown = LoggerSettings.read(workout.athlete), []
    for coached, entry in zip(coach_stored(workout, entries).slots, entries, strict=True):
        block = block_of(coached, settings, entry) | _stored(entry)
        if is_live and coached.slot.lift.is_strength:
            block["advice"] = _caution(coached, block["links"]["swap"])
        shown.append(block)
    return {
        "id": str(workout.uuid),
        "read_at": read_at,
        "title": str(workout),
        "routine": workout.routine_id,
        "session": str(workout.session or ""),
        "day": workout.day,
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


def _caution(coached: CoachedSlot, swap_url: str) -> str:
    strain = strain_of(coached.check.situation, coached.item)
    context = {
        "strain": Strain(helper=strain.helper, sparing=strain.sparing),
        "warning": coached.caution,
        "swap_url": swap_url,
        "harder": None if coached.advice.done else coached.harder,
    }
    return render_to_string("recommendations/logger/advice.html", context)
