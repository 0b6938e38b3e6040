from dataclasses import replace

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render

from training.athletes.request import Request
from training.common.http import back, form_page, posted, query_text
from training.library.catalogue import catalogue_for
from training.library.forms import OwnExerciseForm
from training.library.lift import Lift
from training.library.own_exercises import save_own_exercise
from training.log.receipts import once_per_tap
from training.log.review.names import answer_name, logged_entries


def index(request: Request) -> HttpResponse:
    lifts = [lift for lift in catalogue_for(request.user).lifts if lift.is_own]
    return render(request, "log/review/own_exercises.html", {"lifts": lifts})


@once_per_tap
def create(request: Request) -> HttpResponse:
    """`name` is what the athlete called it, and `like` the exercise to start from."""
    athlete, name = request.user, query_text(request, "name")
    catalogue = catalogue_for(athlete)
    query = request.GET.get("q", "")
    similar = catalogue.names.search(query, 5) if query else catalogue.names.suggest(name)
    model = catalogue.by_slug.get(request.GET.get("like", "")) or next(iter(similar), None)
    draft = replace(model or Lift("", "", "push"), id=0, name=name, cue="", retired=False)
    form = OwnExerciseForm(posted(request), draft, catalogue)
    if not form.is_valid():
        context = {"form": form, "similar": similar, "model": model, "query": query}
        return form_page(request, "log/review/own_exercise.html", context)
    with transaction.atomic():
        lift = save_own_exercise(athlete, form.lift)
        if logged_entries(athlete, name).exists():
            answer_name(athlete, name, lift)
    messages.success(request, f"Made {lift.name}.")
    return back(request, "own-exercises")


def edit(request: Request, pk: int) -> HttpResponse:
    catalogue = catalogue_for(request.user)
    lift = catalogue.by_id.get(pk)
    if not (lift and lift.is_own):
        raise Http404
    form = OwnExerciseForm(posted(request), lift, catalogue)
    if not form.is_valid():
        return form_page(request, "log/review/own_exercise.html", {"form": form})
    save_own_exercise(request.user, form.lift)
    return redirect("own-exercises")
