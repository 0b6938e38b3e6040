"""A workout as the server has it. A phone lays its waiting changes over this."""

from collections.abc import Sequence
from typing import Any

from django.db.models import prefetch_related_objects
from django.template.loader import render_to_string
from django.urls import reverse

from recommendations.logger.blocks import Block, LoggerSettings, block_of, logged_rows
from recommendations.state import read_situation
from recommendations.workout.coached import CoachedSlot
from recommendations.workout.stored import coach_stored
from recommendations.workout.strain import Strain, strain_of
from training.athletes.models import Athlete
from training.athletes.revision import HISTORY, kept_by
from training.log.models import Entry, Workout
from training.log.progress.marks import record_marks
from training.log.workouts.outlines import shown_entries

Snapshot = dict[str, Any]


class Groundwork:
    """What a workout's snapshots share for as long as only its sets change."""

    def __init__(self, workout: Workout) -> None:
        self.situation = read_situation(workout.athlete, workout=workout)
        self._settings = LoggerSettings.read(workout.athlete)
        self._blocks: dict[int, Block] = {}

    def block(self, coached: CoachedSlot, entry: Entry) -> Block:
        """It is made again only if the exercise's own sets have changed."""
        block = self._blocks.get(entry.pk)
        if not block or block["sets"] != logged_rows(entry.sets.all()):
            block = block_of(coached, self._settings, entry) | _stored(entry)
            self._blocks[entry.pk] = block
        return dict(block)


@kept_by(HISTORY)
def _kept_groundwork(athlete: Athlete, workout: Workout, shown: tuple[Entry, ...]) -> Groundwork:
    return Groundwork(workout)


def snapshot_of(workout: Workout, read_at: float) -> Snapshot:
    """`read_at` is from before the workout was read: a change saved later may be missing."""
    return _snapshot(workout, _entries_of(workout), Groundwork(workout), read_at)


def snapshot_and_records(workout: Workout, read_at: float) -> dict[str, Any]:
    """For after a change. The workout's athlete must have been read since, for their revision."""
    entries = _entries_of(workout)
    if workout.in_progress:
        groundwork = _kept_groundwork(workout.athlete, workout, tuple(entries))
    else:
        groundwork = Groundwork(workout)
    return {
        "snapshot": _snapshot(workout, entries, groundwork, read_at),
        "records": record_marks(workout, entries),
    }


def _entries_of(workout: Workout) -> list[Entry]:
    entries = shown_entries(workout)
    prefetch_related_objects(entries, "sets")
    if workout.is_open and not workout.in_progress:  # left open: as if it had been closed
        entries = [entry for entry in entries if entry.sets.all()]
        for entry in entries:
            entry.planned_sets = 0
    return entries


def _snapshot(
    workout: Workout, entries: Sequence[Entry], groundwork: Groundwork, read_at: float
) -> Snapshot:
    is_live = workout.in_progress
    slots, shown = coach_stored(workout, entries, groundwork.situation).slots, []
    for coached, entry in zip(slots, entries, strict=True):
        block = groundwork.block(coached, entry)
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
