from dataclasses import replace
from uuid import UUID, uuid4

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from training.athletes.http import INVALID, Request, log_changed
from training.log.forms import SetForm
from training.log.models import Entry, SetKind
from training.log.owned import get_entry, get_lift, get_set
from training.log.rows import rows_of
from training.log.writing import entry_in_progress, save_set


@require_POST
def save(request: Request, pk: int) -> HttpResponse:
    entry = get_entry(request.user, pk)
    form = SetForm(request.POST)
    if not form.is_valid():
        return _entry_partial(request, entry, form)
    save_set(request.user, entry, form.cleaned_data["id"], form.values)
    return log_changed(_entry_partial(request, entry)) if request.htmx else redirect(entry)


@require_POST
def delete(request: Request, pk: UUID) -> HttpResponse:
    done = get_set(request.user, pk)
    done.delete()
    return redirect(done.entry)


def _entry_partial(request: Request, entry: Entry, refused: SetForm | None = None) -> HttpResponse:
    rows = rows_of(entry, request.user.unit)
    if refused:
        at = next(
            (i for i, r in enumerate(rows) if str(r.typed["id"]) == refused.data.get("id")), -1
        )
        rows[at] = replace(rows[at], typed=refused.data, problem=refused.problem)
    context = {"workout": entry.workout, "entry": entry, "rows": rows, "kinds": SetKind.choices}
    context["blocks"] = [(entry, rows)]
    template = "log/entry.html" if request.htmx else "log/workout.html"
    return render(request, template, context, status=INVALID if refused else 200)


def quick(request: Request, slug: str) -> HttpResponse:
    """Logs one set into the workout in progress, from wherever the exercise is shown."""
    athlete = request.user
    lift = get_lift(athlete, slug)
    context = {"lift": lift, "typed": {"id": uuid4(), "unit": athlete.unit}, "problem": ""}
    if request.method == "POST":
        form = SetForm(request.POST)
        if form.is_valid():
            entry = entry_in_progress(athlete, lift)
            done = save_set(athlete, entry, form.cleaned_data["id"], form.values)
            if not request.htmx:
                return redirect(entry)
            return log_changed(render(request, "log/quick_set.html", context | {"done": done}))
        context |= {"typed": request.POST, "problem": form.problem}
    template = "log/quick_set.html" if request.htmx else "log/quick_set_page.html"
    return render(request, template, context, status=INVALID if context["problem"] else 200)
