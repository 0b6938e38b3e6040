from contextlib import suppress
from uuid import uuid4

from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from training.athletes.request import Request
from training.common.http import INVALID, log_changed
from training.log.lookups import get_entry, get_lift
from training.log.models import Set
from training.log.workouts.forms import SetForm
from training.log.workouts.save_set import save_set
from training.log.workouts.start_workout import entry_in_progress
from training.log.workouts.undo import delete_undoably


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
            return log_changed(
                render(request, "log/workouts/quick_set.html", context | {"done": done})
            )
        context |= {"typed": request.POST, "problem": form.problem}
    template = "log/workouts/quick_set.html" if request.htmx else "log/workouts/quick_set_page.html"
    return render(request, template, context, status=INVALID if context["problem"] else 200)
