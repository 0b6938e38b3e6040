from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from training.athletes.request import Request
from training.common.http import form_page, posted
from training.log.lookups import get_workout
from training.log.models import Set, Workout
from training.log.receipts import once_per_tap
from training.log.workouts.delete import delete_workout
from training.log.workouts.find import Refused
from training.log.workouts.finish_workout import finish_workout
from training.log.workouts.forms import WorkoutForm
from training.log.workouts.resume_workout import resume_workout
from training.log.workouts.undo import undo_deletion


@once_per_tap
def backdate(request: Request) -> HttpResponse:
    return _edit(request, Workout(athlete=request.user, date=request.user.today()))


@once_per_tap
def edit(request: Request, pk: int) -> HttpResponse:
    return _edit(request, get_workout(request.user, pk))


def _edit(request: Request, workout: Workout) -> HttpResponse:
    form = WorkoutForm(posted(request), workout)
    if form.is_valid():
        return redirect(form.save())
    context = {"form": form, "workout": workout}
    return form_page(request, "log/workouts/workout_form.html", context)


@require_POST
@once_per_tap
def finish(request: Request, pk: int) -> HttpResponse:
    workout = get_workout(request.user, pk)
    at = timezone.now() if workout.is_open else None
    return redirect("workout-summary", finish_workout(request.user, workout.uuid, at).pk)


@require_POST
@once_per_tap
def resume(request: Request, pk: int) -> HttpResponse:
    workout = get_workout(request.user, pk)
    try:
        resume_workout(request.user, workout.uuid, timezone.now())
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect(workout)


@require_POST
@once_per_tap
def delete(request: Request, pk: int) -> HttpResponse:
    deletion = delete_workout(request.user, get_workout(request.user, pk).uuid)
    return redirect(reverse("history", query={"undo": deletion.pk if deletion else ""}))


@require_POST
@once_per_tap
def undo(request: Request, pk: int) -> HttpResponse:
    deletion = get_object_or_404(request.user.deletions, pk=pk)
    try:
        restored = undo_deletion(request.user, deletion.target)
    except Refused as refusal:
        messages.error(request, f"{deletion}: {refusal}")
        return redirect("history")
    return redirect(restored.entry if isinstance(restored, Set) else restored)
