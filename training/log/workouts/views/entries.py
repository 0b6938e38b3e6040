from uuid import uuid4

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from training.athletes.request import Request
from training.common.http import form_page, posted
from training.library.picker import pick_exercise
from training.log.lookups import get_entry, get_lift, get_workout
from training.log.order import joins_of, moved
from training.log.outline import Slot
from training.log.receipts import once_per_tap
from training.log.workouts.delete import remove_exercise
from training.log.workouts.entries import (
    add_exercise,
    move_exercise,
    plan_sets,
    plan_warm_ups,
    superset_with_next,
)
from training.log.workouts.forms import EntryForm, ExerciseSettingForm
from training.log.workouts.outlines import shown_entries


@once_per_tap
def add(request: Request, pk: int) -> HttpResponse:
    workout = get_workout(request.user, pk)
    if request.method == "POST":
        lift = get_lift(request.user, request.POST.get("exercise", ""))
        return redirect(add_exercise(request.user, uuid4(), workout.uuid, Slot(lift), None))
    return pick_exercise(request, "Add an exercise", workout.get_absolute_url())


def edit(request: Request, pk: int) -> HttpResponse:
    entry = get_entry(request.user, pk)
    settings = request.user.exercise_settings
    stored = settings.filter(exercise=entry.exercise).values().first()
    form = EntryForm(posted(request), entry)
    setting = ExerciseSettingForm(posted(request), initial=dict(stored or {}))
    if form.is_valid() and setting.is_valid():
        if entry.exercise:
            settings.update_or_create(exercise=entry.exercise, defaults=setting.cleaned_data)
        return redirect(form.save())
    context = {"form": form, "setting": setting, "entry": entry}
    return form_page(request, "log/workouts/entry_form.html", context)


@require_POST
@once_per_tap
def arrange(request: Request, pk: int) -> HttpResponse:
    """The buttons of an exercise, for a browser without JavaScript."""
    athlete, entry = request.user, get_entry(request.user, pk)
    action, entries = request.POST.get("action", ""), shown_entries(entry.workout)
    if action == "add-set":
        sets = max(entry.planned_sets, entry.sets.attempted().count()) + 1
        plan_sets(athlete, entry.uuid, sets, None)
    elif action in ("warm-up", "skip-warm-up"):
        plan_warm_ups(athlete, entry.uuid, action == "warm-up", None)
    elif action == "superset" and entry in entries:
        superset_with_next(athlete, entry.uuid, not joins_of(entries)[entries.index(entry)])
    elif action in ("up", "down") and entry in entries:
        order = moved(entries, entry, -1 if action == "up" else 1)
        following = order[order.index(entry) + 1 :]
        move_exercise(athlete, entry.uuid, following[0].uuid if following else None)
    return redirect(entry)


@require_POST
@once_per_tap
def delete(request: Request, pk: int) -> HttpResponse:
    entry = get_entry(request.user, pk)
    deletion = remove_exercise(request.user, entry.uuid)
    query = {"undo": deletion.pk if deletion else ""}
    return redirect(reverse("workout", args=[entry.workout_id], query=query))
