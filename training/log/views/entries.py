from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from training.athletes.http import Request, form_page, posted
from training.library.picker import pick_exercise
from training.log.forms import EntryForm
from training.log.owned import get_entry, get_lift, get_workout
from training.log.writing import add_entry


def add(request: Request, pk: int) -> HttpResponse:
    workout = get_workout(request.user, pk)
    if request.method == "POST":
        lift = get_lift(request.user, request.POST.get("exercise", ""))
        return redirect(add_entry(workout, lift))
    return pick_exercise(request, "Add an exercise", workout.get_absolute_url())


def edit(request: Request, pk: int) -> HttpResponse:
    entry = get_entry(request.user, pk)
    form = EntryForm(posted(request), entry)
    if form.is_valid():
        return redirect(form.save())
    return form_page(request, "log/entry_form.html", {"form": form, "entry": entry})


@require_POST
def delete(request: Request, pk: int) -> HttpResponse:
    entry = get_entry(request.user, pk)
    entry.delete()
    return redirect(entry.workout)
