"""Storing a set from a row of the workout's page."""

import time

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from recommendations.logger.views import logger_context
from training.athletes.request import Request
from training.common.http import INVALID, log_changed
from training.log.lookups import get_entry
from training.log.models import Entry, Review
from training.log.workouts.forms import SetForm
from training.log.workouts.save_set import save_set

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
    return render(request, "recommendations/logger/workout.html", context, status=INVALID)
