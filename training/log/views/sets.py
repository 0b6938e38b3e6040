import time
from contextlib import suppress
from uuid import uuid4

from django.core.exceptions import ValidationError
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from training.athletes.http import INVALID, Request, log_changed
from training.log.deleting import delete_undoably
from training.log.forms import SetForm
from training.log.models import Entry, Review, Set
from training.log.owned import get_entry, get_lift
from training.log.starting import entry_in_progress
from training.log.views.workouts import logger_context
from training.log.writing import save_set

OTHER_ACCOUNT = 409


@require_POST
def save(request: Request, pk: int) -> HttpResponse:
    """Answers a plain form with a page, and the phone's outbox with JSON."""
    athlete, form = request.user, SetForm(request.POST)
    if request.POST.get("athlete", athlete.device_key) != athlete.device_key:
        return HttpResponse(status=OTHER_ACCOUNT)
    entry = get_entry(athlete, pk)
    done = save_set(athlete, entry, form) if form.is_valid() else None
    if request.accepts("text/html"):
        return _page_with_problem(request, entry, form) if form.errors else redirect(entry)
    if form.errors:
        return JsonResponse({"problem": form.problem}, status=INVALID)
    if done is None:
        return JsonResponse({"problem": "This set was deleted."}, status=410)
    return log_changed(
        JsonResponse({"savedAt": time.time(), "doubtful": done.review == Review.FLAGGED})
    )


def _page_with_problem(request: Request, entry: Entry, form: SetForm) -> HttpResponse:
    context = logger_context(request, entry.workout_id)
    rows = [row for block in context["blocks"] if block.entry == entry for row in block.rows]
    for row in rows:
        if row.position == form.cleaned_data.get("position"):
            row.typed, row.problem = form.data, form.problem
            break
    else:
        context["problem"] = form.problem
    return render(request, "log/workout.html", context, status=INVALID)


@require_POST
def delete(request: Request, pk: int) -> HttpResponse:
    entry, query = get_entry(request.user, pk), {}
    with suppress(Set.DoesNotExist, ValidationError):  # a second tap finds it gone
        done = entry.sets.get(pk=request.POST.get("id", ""))
        query["undo"] = delete_undoably(request.user, done).pk
    return redirect(
        reverse("workout", args=[entry.workout_id], query=query, fragment=f"entry-{pk}")
    )


def quick(request: Request, slug: str) -> HttpResponse:
    """Logs one set into the workout in progress, from wherever the exercise is shown."""
    athlete = request.user
    lift = get_lift(athlete, slug)
    context = {"lift": lift, "typed": {"id": uuid4(), "unit": athlete.unit}, "problem": ""}
    if request.method == "POST":
        form = SetForm(request.POST)
        if form.is_valid():
            entry = entry_in_progress(athlete, lift)
            done = save_set(athlete, entry, form)
            if not request.htmx:
                return redirect(entry)
            return log_changed(render(request, "log/quick_set.html", context | {"done": done}))
        context |= {"typed": request.POST, "problem": form.problem}
    template = "log/quick_set.html" if request.htmx else "log/quick_set_page.html"
    return render(request, template, context, status=INVALID if context["problem"] else 200)
