from django.contrib import messages
from django.core.paginator import Paginator
from django.db import IntegrityError
from django.db.models import Count, Prefetch
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from training.athletes.request import Request
from training.common.http import form_page, posted
from training.log.lookups import get_lift, get_workout
from training.log.models import Entry, Workout
from training.log.workouts import start_workout
from training.log.workouts.finish_workout import finish
from training.log.workouts.forms import WorkoutForm
from training.log.workouts.undo import delete_undoably, offered_undo, undo_deletion

WORKOUTS_PER_PAGE = 20


def history(request: Request) -> HttpResponse:
    entries = Entry.objects.select_related("exercise").annotate(set_count=Count("sets"))
    done = Prefetch("entries", entries.filter(set_count__gt=0).order_by("position"))
    workouts = request.user.workouts.prefetch_related(done)
    context = {
        "page": Paginator(workouts, WORKOUTS_PER_PAGE).get_page(request.GET.get("page")),
        "deletion": offered_undo(request.user, request.GET.get("undo", "")),
    }
    return render(request, "log/workouts/history.html", context)


@require_POST
def start(request: Request) -> HttpResponse:
    if slug := request.POST.get("exercise"):
        return redirect(start_workout.entry_in_progress(request.user, get_lift(request.user, slug)))
    return redirect(start_workout.start_or_resume(request.user))


@require_POST
def repeat(request: Request, pk: int) -> HttpResponse:
    return redirect(start_workout.repeat(get_workout(request.user, pk)))


def backdate(request: Request) -> HttpResponse:
    return _edit(request, Workout(athlete=request.user, date=request.user.today()))


def edit(request: Request, pk: int) -> HttpResponse:
    return _edit(request, get_workout(request.user, pk))


def _edit(request: Request, workout: Workout) -> HttpResponse:
    form = WorkoutForm(posted(request), workout)
    if form.is_valid():
        return redirect(form.save())
    return form_page(request, "log/workouts/workout_form.html", {"form": form, "workout": workout})


@require_POST
def end(request: Request, pk: int) -> HttpResponse:
    workout = get_workout(request.user, pk)
    if not workout.entries.exists() and not workout.notes:
        workout.delete()
        return redirect("dashboard")
    finish(workout)
    return redirect("workout-summary", pk)


@require_POST
def delete(request: Request, pk: int) -> HttpResponse:
    deletion = delete_undoably(request.user, get_workout(request.user, pk))
    return redirect(reverse("history", query={"undo": deletion.pk}))


@require_POST
def undo(request: Request, pk: int) -> HttpResponse:
    deletion = get_object_or_404(request.user.deletions, pk=pk)
    try:
        return redirect(undo_deletion(deletion))
    except IntegrityError:
        messages.error(request, f"{deletion} cannot come back: the log has changed around it.")
        return redirect("history")
