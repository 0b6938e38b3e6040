"""Every Start button ends here, so that none of them merges two workouts without asking."""

from collections.abc import Sequence
from uuid import uuid4

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from training.athletes.models import Athlete
from training.athletes.request import Request
from training.library.lift import Lift
from training.log.lock import writing_log
from training.log.lookups import get_lift, get_workout, workout_in_progress
from training.log.models import Entry, Workout
from training.log.outline import Outline, Slot
from training.log.receipts import once_per_tap
from training.log.workouts.entries import add_exercise
from training.log.workouts.finish_workout import finish_workout
from training.log.workouts.outlines import (
    outline_of,
    outline_repeating,
    shown_entries,
    store_entries,
)
from training.log.workouts.start_workout import start_workout


@require_POST
@once_per_tap
def empty(request: Request) -> HttpResponse:
    if slug := request.POST.get("exercise"):
        return redirect(entry_in_progress(request.user, get_lift(request.user, slug)))
    return redirect(start_or_resume(request.user))


@require_POST
@once_per_tap
def repeat(request: Request, pk: int) -> HttpResponse:
    return start_or_ask(request, outline_repeating(get_workout(request.user, pk)))


def start_or_ask(request: Request, outline: Outline) -> HttpResponse:
    """The question's buttons post the same form again, with the answer in `then`."""
    athlete, then = request.user, request.POST.get("then")
    with writing_log(athlete):
        current = workout_in_progress(athlete)
        present = outline_of(current, shown_entries(current)).slots if current else ()
        if current and present:
            if then == "add" or [s.lift for s in present] == [s.lift for s in outline.slots]:
                store_entries(current, _lacking(present, outline.slots))
                return redirect(current)
            if then != "finish":
                context = {"current": current, "outline": outline, "fields": request.POST.lists()}
                return render(request, "log/workouts/already_open.html", context)
            finish_workout(athlete, current.uuid, timezone.now())
        return redirect(start_workout(athlete, uuid4(), outline, timezone.now()))


def _lacking(present: Sequence[Slot], wanted: Sequence[Slot]) -> list[Slot]:
    """Each row that is there already stands for one of its lift, by its rep range if it can."""
    lacking = list(wanted)
    for slot in present:
        if same := [each for each in lacking if each.lift == slot.lift]:
            lacking.remove(min(same, key=lambda each: each.reps != slot.reps))
    return lacking


def start_or_resume(athlete: Athlete) -> Workout:
    with writing_log(athlete):
        current = workout_in_progress(athlete)
        return current or start_workout(athlete, uuid4(), Outline(), timezone.now())


def entry_in_progress(athlete: Athlete, lift: Lift) -> Entry:
    """That exercise in the workout in progress; either is started if need be."""
    with writing_log(athlete):
        workout = start_or_resume(athlete)
        same = [entry for entry in shown_entries(workout) if entry.exercise_id == lift.id]
        if same:
            return same[-1]
        return add_exercise(athlete, uuid4(), workout.uuid, Slot(lift), timezone.now())
