from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Prefetch
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from training.athletes.http import Request, form_page, posted
from training.log.forms import WorkoutForm
from training.log.models import Entry, SetKind, Workout
from training.log.owned import get_lift, get_workout
from training.log.rows import rows_of
from training.log.writing import entry_in_progress, finish, start_or_resume

WORKOUTS_PER_PAGE = 20


def history(request: Request) -> HttpResponse:
    entries = Entry.objects.select_related("exercise").annotate(set_count=Count("sets"))
    done = Prefetch("entries", entries.filter(set_count__gt=0).order_by("position"))
    workouts = request.user.workouts.prefetch_related(done)
    page = Paginator(workouts, WORKOUTS_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "log/history.html", {"page": page})


def detail(request: Request, pk: int) -> HttpResponse:
    workout = get_workout(request.user, pk)
    entries = workout.entries.select_related("exercise").prefetch_related("sets")
    blocks = [(entry, rows_of(entry, request.user.unit)) for entry in entries]
    context = {"workout": workout, "blocks": blocks, "kinds": SetKind.choices}
    return render(request, "log/workout.html", context)


@require_POST
def start(request: Request) -> HttpResponse:
    if slug := request.POST.get("exercise"):
        return redirect(entry_in_progress(request.user, get_lift(request.user, slug)))
    return redirect(start_or_resume(request.user))


def backdate(request: Request) -> HttpResponse:
    return _edit(request, Workout(athlete=request.user, date=request.user.today()))


def edit(request: Request, pk: int) -> HttpResponse:
    return _edit(request, get_workout(request.user, pk))


def _edit(request: Request, workout: Workout) -> HttpResponse:
    form = WorkoutForm(posted(request), workout)
    if form.is_valid():
        return redirect(form.save())
    return form_page(request, "log/workout_form.html", {"form": form, "workout": workout})


@require_POST
def end(request: Request, pk: int) -> HttpResponse:
    finish(get_workout(request.user, pk))
    return redirect("dashboard")


@require_POST
def delete(request: Request, pk: int) -> HttpResponse:
    get_workout(request.user, pk).delete()
    messages.success(request, "Workout deleted.")
    return redirect("history")
