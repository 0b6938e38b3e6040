"""A stalled lift's remedies, and the easy week."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from recommendations.plan.stalls import BACK_OFF, Remedy, read_stall
from training.athletes.request import Request
from training.library.lift import Lift
from training.log.lock import writing_log
from training.log.lookups import get_lift
from training.log.programmes.text_file import BadProgramme
from training.log.progress.changes import weeks_stalled
from training.log.receipts import once_per_tap
from training.log.remedy_store import end_easy_week, take_easy_week
from training.log.remedy_undo import remedy_to_undo, undo_remedy, undoable_remedy


def remedies(request: Request, slug: str) -> HttpResponse:
    athlete, lift = request.user, get_lift(request.user, slug)
    weeks = weeks_stalled(athlete, lift)
    context = {
        "lift": lift,
        "weeks": weeks,
        "stall": read_stall(athlete, lift) if weeks else None,
        "taken": remedy_to_undo(athlete, lift),
    }
    return render(request, "recommendations/stall.html", context)


@require_POST
@once_per_tap
def take_remedy(request: Request, slug: str) -> HttpResponse:
    """A remedy ends the stall, so a page that was left open cannot add a second one."""
    athlete, lift = request.user, get_lift(request.user, slug)
    try:
        with writing_log(athlete):
            stall = read_stall(athlete, lift)
            offered = stall.remedies if weeks_stalled(athlete, lift) else []
            chosen = (request.POST.get("remedy"), request.POST.get("exercise"))
            if remedy := next((r for r in offered if (r.kind, r.lift.slug) == chosen), None):
                with undoable_remedy(athlete, lift, _result(lift, remedy)):
                    stall.apply(remedy)
                return redirect("stall", lift.slug)
        messages.error(request, "That remedy is no longer on offer. Nothing was changed.")
    except BadProgramme as mistake:
        messages.error(request, str(mistake))
    return redirect("stall", lift.slug)


@require_POST
@once_per_tap
def undo(request: Request, slug: str) -> HttpResponse:
    lift = get_lift(request.user, slug)
    if undo_remedy(request.user, lift):
        messages.success(request, f"{lift.name} is as it was.")
    else:
        messages.error(request, "That can no longer be undone. Nothing was changed.")
    return redirect("stall", lift.slug)


def _result(lift: Lift, remedy: Remedy) -> str:
    if remedy.kind == BACK_OFF:
        return f"{lift.name} is easier next time, and builds up from there."
    if reps := remedy.start.reps:
        return f"{lift.name} is now for {reps[0]} to {reps[1]} reps."
    return f"{remedy.lift.name} takes the place of {lift.name}."


@require_POST
def easy_week(request: Request) -> HttpResponse:
    if "end" in request.POST:
        end_easy_week(request.user)
    else:
        take_easy_week(request.user)
    return redirect("dashboard")
