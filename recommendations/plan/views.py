from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from recommendations.plan.build import Plan, Wish
from recommendations.plan.edits import EDITS, Edits
from recommendations.plan.fit_to_today import Pick
from recommendations.plan.forms import OutlineForm, WishForm
from recommendations.plan.pace import minutes_per_set
from recommendations.plan.preview import preview_of
from recommendations.plan.state import planner_for
from recommendations.prescription import with_ranges
from recommendations.situation import Situation
from recommendations.state import recalling, situation_of
from recommendations.swap_for_good import swap_in_routine
from recovery.state import read_state
from training.athletes.request import Request
from training.common.http import INVALID
from training.library.catalogue import catalogue_for
from training.library.lift import CATEGORIES
from training.log.lock import writing_log
from training.log.lookups import get_lift, get_routine
from training.log.outline import Outline
from training.log.receipts import once_per_tap
from training.log.routines.store import get_outline, read_routines, save_routine
from training.log.split import days_of, worth_saving
from training.log.workouts.planned import PlannedWorkout
from training.log.workouts.views.start import start_or_ask


def plan(request: Request) -> HttpResponse:
    chosen = {name: request.GET.get(name, "") for name in ("minutes", "category", "day")}
    options = WishForm({"minutes": chosen["minutes"], "category": chosen["category"].lower()})
    context: dict[str, Any] = chosen | {"categories": CATEGORIES}
    if not options.is_valid():
        name, errors = next(iter(options.errors.items()))
        context["problem"] = f"{name}: {errors[0]}".capitalize()
        return render(request, "recommendations/plan/plan.html", context, status=INVALID)
    state = read_state(request.user)
    situation = situation_of(request.user, state)
    minutes, category = options.cleaned_data["minutes"], options.cleaned_data["category"]
    day = "" if category else chosen["day"]
    wish = Wish(minutes, bool(minutes), category, day, offers_extras=True)
    built = planner_for(request.user, situation, state.catalogue).plan(wish)
    context |= _previewed(request, situation, built, built.picks, built.extras) | {"plan": built}
    return render(request, "recommendations/plan/plan.html", context)


def routine(request: Request, pk: int) -> HttpResponse:
    state = read_state(request.user)
    outline = get_outline(request.user, state.catalogue, pk)
    picks = [Pick(slot, "", is_kept=True) for slot in outline.slots]
    context = _previewed(request, situation_of(request.user, state), outline, picks)
    return render(request, "recommendations/plan/routine.html", context)


def _previewed(
    request: Request,
    situation: Situation,
    outline: Plan | Outline,
    picks: Sequence[Pick],
    extras: Sequence[Pick] = (),
) -> dict[str, Any]:
    edits = Edits.read(request.GET, catalogue_for(request.user).by_slug)
    lifts = [*(pick.slot.lift for pick in (*picks, *extras)), *edits.swaps.values()]
    situation = recalling(request.user, situation, lifts)
    edited = edits.applied(situation, picks, extras)
    preview = preview_of(situation, list(edited.values()), outline.name, outline.routine_id)
    taken = {pick.slot.lift for pick in edited.values()}
    return {
        "outline": outline,
        "preview": preview,
        "places": list(zip(edited, preview.lines, strict=True)),
        "length": round(preview.sets * minutes_per_set(situation.training_days)),
        "extras": [
            pick
            for pick in extras
            if pick.slot.lift not in taken and pick.slot.lift.slug not in edits.extras
        ],
        "situation": situation,
        "swappable": {pick.slot.lift.slug for pick in picks if pick.is_kept and outline.routine_id},
        "edits": [(name, value) for name in EDITS for value in request.GET.getlist(name)],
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
    edits = request.GET.copy()
    edits.setlist("swap", [each for each in edits.getlist("swap") if each.partition(":")[0] != old])
    return redirect(reverse("routine", args=[pk], query=edits))


@require_POST
@once_per_tap
def save_days(request: Request) -> HttpResponse:
    """The days of the log become routines, in the order in which they will next come round."""
    athlete = request.user
    with writing_log(athlete):
        state = read_state(athlete)
        situation = situation_of(athlete, state)
        days = worth_saving(
            days_of(
                [w for w in situation.training_days if not w.programme_id],
                read_routines(athlete, state.catalogue),
            )
        )
        lifts = (slot.lift for day in days for slot in day.outline.slots)
        situation = recalling(athlete, situation, lifts)
        for day in days:
            saved = save_routine(
                athlete, with_ranges(situation, day.outline), day.outline.in_rotation
            )
            done = athlete.workouts.filter(pk__in=[workout.id for workout in day.done])
            done.filter(routine=None).update(routine=saved)
    return redirect("routines")
