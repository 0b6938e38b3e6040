from dataclasses import replace

from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from recommendations.plan.fit_to_today import adapt
from recommendations.state import read_situation
from recommendations.workout.coached import coach_workout
from training.athletes.models import Athlete
from training.athletes.request import Request
from training.library.merged import current_lifts
from training.library.picker import pick_exercise
from training.log.lookups import get_lift
from training.log.outline import STARTERS, Outline, starter_outlines
from training.log.receipts import once_per_tap
from training.log.routine_store import new_slot, save_routine
from training.log.untouched_routines import mark_as_starter


@once_per_tap
def create(request: Request) -> HttpResponse:
    """A routine comes to be with its first exercise, so going back leaves no empty one."""
    if slug := request.POST.get("exercise"):
        outline = Outline("New routine", (new_slot(get_lift(request.user, slug)),))
        return redirect("routine-edit", save_routine(request.user, outline).pk)
    if not (starter := request.POST.get("starter")):
        return pick_exercise(request, "Your new routine's first exercise", reverse("routines"))
    if starter not in STARTERS:
        raise Http404
    _add_starter(request.user, starter)
    return redirect("routines")


def _add_starter(athlete: Athlete, starter: str) -> None:
    """Fitted to the gym, and not to today's fatigue."""
    situation = read_situation(athlete)
    added = []
    for outline in starter_outlines(starter, current_lifts(situation.lifts)):
        slots = tuple(pick.slot for pick in adapt(situation, outline.slots, keeps_tired=True).picks)
        fitted = coach_workout(situation, replace(outline, slots=slots)).asked
        added.append(save_routine(athlete, fitted).pk)
    mark_as_starter(athlete, added)
