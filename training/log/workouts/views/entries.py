from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from training.athletes.request import Request
from training.common.http import INVALID, form_page, posted
from training.library.picker import pick_exercise
from training.log import order
from training.log.lookups import get_entry, get_lift, get_workout
from training.log.outline import MAX_SETS, Slot
from training.log.workouts.entries import add_entries
from training.log.workouts.forms import EntryForm, ExerciseSettingForm, RestForm
from training.log.workouts.undo import delete_undoably


def add(request: Request, pk: int) -> HttpResponse:
    workout = get_workout(request.user, pk)
    if request.method == "POST":
        lift = get_lift(request.user, request.POST.get("exercise", ""))
        return redirect(add_entries(workout, [Slot(lift, 0)])[0])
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
def remember_rest(request: Request, pk: int) -> HttpResponse:
    exercise, form = get_entry(request.user, pk).exercise, RestForm(request.POST)
    if not (exercise and form.is_valid()):
        return HttpResponse(status=INVALID)
    request.user.exercise_settings.update_or_create(exercise=exercise, defaults=form.cleaned_data)
    return HttpResponse(status=204)


@require_POST
def arrange(request: Request, pk: int) -> HttpResponse:
    entry, action = get_entry(request.user, pk), request.POST.get("action", "")
    if action == "add-set":
        rows = max(entry.planned_sets, order.next_position(entry.sets))
        entry.planned_sets = min(rows + 1, MAX_SETS)
        entry.save(update_fields=["planned_sets"])
    else:
        shown = Q(planned_sets__gt=0) | Q(sets__isnull=False) | Q(pk=pk)
        siblings = entry.workout.entries.filter(pk__in=entry.workout.entries.filter(shown))
        order.arrange(entry, siblings, action)
    return redirect(entry)


@require_POST
def delete(request: Request, pk: int) -> HttpResponse:
    entry = get_entry(request.user, pk)
    deletion = delete_undoably(request.user, entry)
    return redirect(reverse("workout", args=[entry.workout_id], query={"undo": deletion.pk}))
