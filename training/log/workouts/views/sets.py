from contextlib import suppress
from uuid import UUID, uuid4

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from training.athletes.models import Athlete
from training.athletes.request import Request
from training.common.fields import problem_of
from training.common.http import INVALID, log_changed
from training.library.lift import Lift
from training.log.lock import writing_log
from training.log.lookups import get_entry, get_lift
from training.log.models import Set
from training.log.workouts.delete import delete_set
from training.log.workouts.find import Refused
from training.log.workouts.forms import SetForm
from training.log.workouts.sets import log_set
from training.log.workouts.views.start import entry_in_progress


@require_POST
def delete(request: Request, pk: int) -> HttpResponse:
    entry, query = get_entry(request.user, pk), {}
    with suppress(Refused, ValueError):
        if deletion := delete_set(request.user, UUID(request.POST.get("id", ""))):
            query["undo"] = deletion.pk
    url = reverse("workout", args=[entry.workout_id], query=query, fragment=f"entry-{pk}")
    return redirect(url)


def quick(request: Request, slug: str) -> HttpResponse:
    """Logs one set into the workout in progress, from wherever the exercise is shown."""
    athlete = request.user
    lift = get_lift(athlete, slug)
    context = {"lift": lift, "typed": {"id": uuid4(), "unit": athlete.unit}, "problem": ""}
    if request.method == "POST":
        form = SetForm(request.POST)
        form.require_weight(lift)
        done = _log_now(athlete, lift, form) if form.is_valid() else None
        if done and not request.htmx:
            return redirect(done.entry)
        if done:
            logged = render(request, "log/workouts/quick_set.html", context | {"done": done})
            return log_changed(logged)
        context |= {"typed": request.POST, "problem": problem_of(form)}
    template = "quick_set" if request.htmx else "quick_set_page"
    status = INVALID if context["problem"] else 200
    return render(request, f"log/workouts/{template}.html", context, status=status)


def _log_now(athlete: Athlete, lift: Lift, form: SetForm) -> Set | None:
    try:
        with writing_log(athlete):
            entry = entry_in_progress(athlete, lift)
            set_id = form.cleaned_data["id"]
            return log_set(athlete, set_id, entry.uuid, form.figures, timezone.now())
    except Refused as refusal:
        form.add_error(None, str(refusal))
        return None
