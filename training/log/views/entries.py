from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from training.athletes.http import Request, form_page, page_or_partial, posted
from training.library.catalogue import catalogue_for
from training.log.forms import EntryForm
from training.log.owned import get_entry, get_lift, get_workout
from training.log.writing import add_entry


def add(request: Request, pk: int) -> HttpResponse:
    workout = get_workout(request.user, pk)
    if request.method == "POST":
        lift = get_lift(request.user, request.POST.get("exercise", ""))
        return redirect(add_entry(workout, lift))
    query = request.GET.get("q", "")
    lifts = catalogue_for(request.user).names.search(query)
    context = {"lifts": lifts, "query": query, "cancel_url": workout.get_absolute_url()}
    return page_or_partial(request, "library/picker.html", "library/results.html", context)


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
