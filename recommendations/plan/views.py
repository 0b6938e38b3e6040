"""The pages of a plan and of a routine, and what their buttons do."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from recommendations.plan.build import PlanRequest
from recommendations.plan.edits import EDITS, Edits, without_edit
from recommendations.plan.fit_to_today import Pick, routine_picks, routine_today
from recommendations.plan.pace import MINUTES_PER_SET, MOST_MINUTES, minutes_per_set
from recommendations.plan.save_day import own_days, save_found_days
from recommendations.plan.state import read_planner
from recommendations.situation import Situation
from recommendations.state import read_situation
from recommendations.workout.coached import coach_workout
from training.athletes.request import Request
from training.common.fields import problem_of
from training.common.http import INVALID
from training.library.lift import CATEGORIES
from training.log.edit_undo import edit_to_undo
from training.log.lock import writing_log
from training.log.lookups import get_routine
from training.log.order import superset_letters
from training.log.outline import Outline
from training.log.receipts import once_per_tap
from training.log.routine_store import get_outline, save_routine
from training.log.split import worth_saving
from training.log.workouts.outline_form import OutlineForm
from training.log.workouts.views.start import start_or_ask


class PlanForm(forms.Form):
    minutes = forms.IntegerField(required=False, min_value=MINUTES_PER_SET, max_value=MOST_MINUTES)
    category = forms.ChoiceField(choices=CATEGORIES, required=False)


def plan(request: Request) -> HttpResponse:
    chosen = {name: request.GET.get(name, "") for name in ("minutes", "category", "day")}
    form, context = PlanForm(chosen), chosen | {"categories": CATEGORIES}
    if not form.is_valid():
        context["problem"] = problem_of(form)
        return render(request, "recommendations/plan/plan.html", context, status=INVALID)
    situation = read_situation(request.user)
    minutes, category = form.cleaned_data["minutes"], form.cleaned_data["category"]
    day = "" if category else chosen["day"]
    wanted = PlanRequest(minutes, bool(minutes), category, day, offers_extras=True)
    planner = read_planner(request.user, situation)
    built = planner.plan(wanted)
    rows = _edited(request, situation, built.outline, built.picks, built.extras)
    if built.day in {day.key for day in worth_saving(planner.days)}:
        rows["for_good_url"] = reverse("day-swap")
    # A row that only rounds the workout out is in no day, and so cannot be changed in one.
    own = [day.outline for day in planner.days if day.key == built.day]
    rows["swappable"] &= {slot.key for each in own or [built.outline] for slot in each.slots}
    return render(request, "recommendations/plan/plan.html", context | rows | {"plan": built})


def routine(request: Request, pk: int) -> HttpResponse:
    situation = read_situation(request.user)
    outline = get_outline(request.user, situation.lifts, pk)
    context = _edited(request, situation, outline, routine_picks(situation, outline)) | {
        "routine": outline
    }
    return render(request, "recommendations/plan/routine.html", context)


def _edited(
    request: Request,
    situation: Situation,
    outline: Outline,
    picks: Sequence[Pick],
    extras: Sequence[Pick] = (),
) -> dict[str, Any]:
    """The rows of a page, after the swaps, extras and removals in its address."""
    edits = Edits.read(request.GET, situation.by_slug)
    edited = edits.applied(situation, picks, extras)
    slots = tuple(pick.slot for pick in edited if pick.slot.key not in edits.drops)
    workout = coach_workout(situation, replace(outline, slots=slots))
    coached = {row.slot.key: row for row in workout.slots}
    letters = dict(zip(coached, superset_letters([slot.superset for slot in slots]), strict=True))
    taken = {*(slot.lift for slot in slots), *edits.extras}
    return {
        "workout": workout,
        "rows": [
            (pick, coached.get(key), letters.get(key), without_edit(request.GET, "drop", key))
            for pick, key in ((pick, pick.slot.key) for pick in edited)
        ],
        "keys": coached.keys(),
        "length": round(workout.sets * minutes_per_set(situation.training_days)),
        "extras": [p for p in extras if not {p.slot.lift, p.slot.key} & taken],
        "situation": situation,
        "for_good_url": _for_good_url(outline),
        "swappable": {pick.slot.key for pick in picks if not pick.replaces},
        "swapped": edit_to_undo(request.user, request.GET.get("swapped", "")),
        "edits": [(name, value) for name in EDITS for value in request.GET.getlist(name)],
        "edit": f"?{request.GET.urlencode()}&",  # a link adds its own edit to those so far
    }


def _for_good_url(outline: Outline) -> str:
    """Where a swap for good is posted, if the outline is a stored one."""
    if outline.session:
        return reverse("programme-for-good", args=[outline.session.programme_id])
    return reverse("routine-swap", args=[outline.routine_id]) if outline.routine_id else ""


@require_POST
@once_per_tap
def start(request: Request) -> HttpResponse:
    form = OutlineForm(request.POST)
    if not (form.is_valid() and (outline := form.outline(request.user)).slots):
        messages.error(request, "That workout could not be started. Here is today's again.")
        return redirect("plan")
    if outline.routine_id is not None:
        get_routine(request.user, outline.routine_id)
    if "save" in request.POST:
        return redirect("routine-edit", save_routine(request.user, outline).pk)
    return start_or_ask(request, outline)


@require_POST
@once_per_tap
def start_routine(request: Request, pk: int) -> HttpResponse:
    situation = read_situation(request.user)
    outline = routine_today(situation, get_outline(request.user, situation.lifts, pk))
    return start_or_ask(request, coach_workout(situation, outline).asked)


@require_POST
@once_per_tap
def save_days(request: Request) -> HttpResponse:
    athlete = request.user
    with writing_log(athlete):
        situation = read_situation(athlete)
        save_found_days(athlete, situation, own_days(athlete, situation))
    return redirect("routines")
