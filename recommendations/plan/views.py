from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from recommendations.plan.build import DEFAULT_MINUTES, MINUTES_PER_SET, Plan
from recommendations.plan.fit_to_today import Pick
from recommendations.plan.forms import OutlineForm
from recommendations.plan.options import PlanOptions
from recommendations.plan.preview import edited, preview_of
from recommendations.prescription import with_ranges
from recommendations.situation import Situation
from recommendations.state import recalling, situation_of
from recommendations.swap_for_good import swap_in_routine
from recovery.state import read_state
from training.athletes.request import Request
from training.common.http import INVALID
from training.library.catalogue import catalogue_for
from training.library.lift import CATEGORIES
from training.log.lookups import get_lift, get_routine
from training.log.outline import Outline
from training.log.receipts import once_per_tap
from training.log.routines.store import get_outline, save_routine
from training.log.workouts.planned import PlannedWorkout
from training.log.workouts.views.start import start_or_ask


def plan(request: Request) -> HttpResponse:
    chosen = {name: request.GET.get(name, "") for name in ("minutes", "category")}
    options = PlanOptions(chosen, request.user)
    context: dict[str, Any] = chosen | {
        "categories": CATEGORIES,
        "default_minutes": DEFAULT_MINUTES,
    }
    if not options.is_valid():
        context["problem"] = options.problem.capitalize()
        return render(request, "recommendations/plan/plan.html", context, status=INVALID)
    state = options.state()
    situation = situation_of(request.user, state)
    built = options.plan(state, situation)
    picks = edited(request.user, situation, built.picks, built.extras, request.GET)
    added = request.GET.getlist("extra")
    context |= _previewed(request, situation, picks, built) | {
        "plan": built,
        "outline": built,
        "extras": [pick for pick in built.extras if pick.slot.lift.slug not in added],
    }
    return render(request, "recommendations/plan/plan.html", context)


def routine(request: Request, pk: int) -> HttpResponse:
    state = read_state(request.user)
    outline = get_outline(request.user, state.catalogue, pk)
    situation = situation_of(request.user, state)
    picks = [Pick(slot, "", is_kept=True) for slot in outline.slots]
    context = _previewed(
        request, situation, edited(request.user, situation, picks, (), request.GET), outline
    )
    context |= {"outline": outline, "swappable": {slot.lift.slug for slot in outline.slots}}
    return render(request, "recommendations/plan/routine.html", context)


def _previewed(
    request: Request, situation: Situation, picks: list[Pick], outline: Plan | Outline
) -> dict[str, Any]:
    preview = preview_of(request.user, situation, picks, outline.name, outline.routine_id)
    return {
        "preview": preview,
        "length": preview.sets * MINUTES_PER_SET,
        "recovery": situation.recovery,
        "edit": f"?{request.GET.urlencode()}&",  # a link adds its own edit to those so far
    }


@require_POST
@once_per_tap
def start(request: Request) -> HttpResponse:
    form = OutlineForm(request.POST, catalogue_for(request.user))
    if not form.is_valid():
        messages.error(request, "That plan could not be read. Here is a new one.")
        return redirect("plan")
    outline = form.outline
    if outline.routine_id is not None:
        get_routine(request.user, outline.routine_id)
    if "save" in request.POST:
        situation = situation_of(request.user, read_state(request.user))
        situation = recalling(request.user, situation, (slot.lift for slot in outline.slots))
        saved = save_routine(request.user, with_ranges(situation, outline))
        return redirect("routine-edit", saved.pk)
    return start_or_ask(request, PlannedWorkout.of_outline(outline))


@require_POST
@once_per_tap
def swap_for_good(request: Request, pk: int) -> HttpResponse:
    stored = get_routine(request.user, pk)
    old, _, new = request.POST.get("swap", "").partition(":")
    if old and new:
        swap_in_routine(stored, get_lift(request.user, old), get_lift(request.user, new))
    return redirect(stored)
