from dataclasses import replace

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode

from training.athletes.models import Athlete
from training.athletes.request import Request
from training.common.http import back, form_page, posted, query_text
from training.library.catalogue import catalogue_for
from training.library.forms import OwnExerciseForm
from training.library.lift import Lift
from training.library.own_exercises import save_own_exercise
from training.log.lock import writing_log
from training.log.models import Entry
from training.log.receipts import once_per_tap
from training.log.review.exercise_uses import delete_unused, uses_of
from training.log.review.names import answer_name, logged_entries

MOST_SIMILAR = 5


def index(request: Request) -> HttpResponse:
    lifts = [lift for lift in catalogue_for(request.user).lifts if lift.is_own]
    return render(request, "log/review/own_exercises.html", {"lifts": lifts})


@once_per_tap
def create(request: Request) -> HttpResponse:
    """`name` is what the athlete called it, and `like` the exercise that they chose to copy."""
    athlete, name = request.user, query_text(request, "name")
    catalogue = catalogue_for(athlete)
    chosen = catalogue.by_slug.get(query_text(request, "like"))
    guess = next(iter(catalogue.names.suggest(name)), None)
    form = OwnExerciseForm(posted(request), _draft(name, chosen, guess), catalogue)
    # A form has one button for Enter, whichever field it is pressed in.
    entered_a_search = "enter" in request.POST and request.POST.get("q", "").strip()
    if entered_a_search or "search" in request.POST or "like" in request.POST:
        return _show_again(request, form)
    if form.is_valid():
        with writing_log(athlete):
            lift = _save(athlete, form.lift)
            if logged_entries(athlete, name).exists():
                answer_name(athlete, name, lift)
        messages.success(request, f"Made {lift.name}.")
        return back(request, "own-exercises")
    form.restore_typed(request.GET)
    if query := query_text(request, "q"):
        similar = catalogue.names.search(query, MOST_SIMILAR)
    else:
        similar = catalogue.names.suggest(form["name"].value() or "")
    context = {"form": form, "similar": similar, "chosen": chosen, "guess": guess, "query": query}
    return form_page(request, "log/review/own_exercise.html", context)


def _draft(name: str, chosen: Lift | None, guess: Lift | None) -> Lift:
    """A guess lends only its muscles: a wrong loading would change what every weight means."""
    if chosen:
        return replace(chosen, id=0, name=name, cue="", retired=False)
    if guess:
        return Lift("", name, guess.category, guess.engagements)
    return Lift("", name, "push")


def _show_again(request: Request, form: OwnExerciseForm) -> HttpResponse:
    """What was typed goes in the URL, so that Back and a reload keep it too."""
    parameters = {
        "name": request.GET.get("name", ""),
        "next": request.POST.get("next", ""),
        "q": request.POST.get("q") or request.GET.get("q", ""),
        "like": request.POST.get("like", request.GET.get("like", "")),
    }
    given = {key: [value] for key, value in parameters.items() if value}
    return redirect(f"{request.path}?{urlencode(given | form.typed, doseq=True)}")


@once_per_tap
def edit(request: Request, pk: int) -> HttpResponse:
    catalogue = catalogue_for(request.user)
    lift = catalogue.by_id.get(pk)
    if not (lift and lift.is_own):
        raise Http404
    if "delete" in request.POST:
        return _delete(request, lift)
    form = OwnExerciseForm(posted(request), lift, catalogue)
    if not form.is_valid():
        context = {"form": form, "uses": uses_of(request.user, lift)}
        return form_page(request, "log/review/own_exercise.html", context)
    _save(request.user, form.lift)
    return redirect("own-exercises")


def _save(athlete: Athlete, lift: Lift) -> Lift:
    """It takes the unknown sets of its own name."""
    with writing_log(athlete):
        lift = save_own_exercise(athlete, lift)
        unknown = Entry.objects.filter(workout__athlete=athlete, exercise=None)
        for name in set(unknown.values_list("logged_as", flat=True)):
            if name.casefold() == lift.name.casefold():
                answer_name(athlete, name, lift)
    return lift


def _delete(request: Request, lift: Lift) -> HttpResponse:
    with writing_log(request.user):
        if uses := uses_of(request.user, lift):
            messages.error(request, f"{lift.name} cannot be deleted, as it is in {uses[0]}.")
            return redirect("own-exercise", lift.id)
        delete_unused(request.user, lift)
    messages.success(request, f"Deleted {lift.name}.")
    return redirect("own-exercises")
