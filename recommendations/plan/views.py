"""The pages of a plan and of a routine, and what their buttons do."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from recommendations.plan.build import PlanRequest
from recommendations.plan.edits import EDITS, Edits
from recommendations.plan.fit_to_today import Pick, routine_picks, routine_today
from recommendations.plan.pace import MINUTES_PER_SET, MOST_MINUTES, minutes_per_set
from recommendations.plan.save_day import save_day
from recommendations.plan.state import read_planner
from recommendations.plan.swap_for_good import programme_rows, swap_in_programme, swap_in_routine
from recommendations.plan.turns import in_turn
from recommendations.situation import Situation
from recommendations.state import read_situation
from recommendations.workout.coached import coach_workout
from training.athletes.request import Request
from training.common.fields import problem_of
from training.common.http import INVALID
from training.library.catalogue import catalogue_for
from training.library.lift import CATEGORIES
from training.log.lock import writing_log
from training.log.lookups import get_lift, get_routine
from training.log.outline import Outline, SessionOf
from training.log.programmes.text_file import BadProgramme
from training.log.receipts import once_per_tap
from training.log.routine_store import get_outline, read_routines, save_routine
from training.log.split import days_of, with_variations, worth_saving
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
    built = read_planner(request.user, situation).plan(wanted)
    rows = _edited(request, situation, built.outline, built.picks, built.extras)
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
    workout = coach_workout(situation, replace(outline, slots=tuple(p.slot for p in edited)))
    taken = {*(pick.slot.lift for pick in edited), *edits.extras}
    return {
        "workout": workout,
        "rows": list(zip(edited, workout.slots, strict=True)),
        "length": round(workout.sets * minutes_per_set(situation.training_days)),
        "extras": [p for p in extras if not {p.slot.lift, p.slot.key} & taken],
        "situation": situation,
        "for_good_url": (for_good_url := _for_good_url(outline)),
        "swappable": {pick.slot.key for pick in picks if for_good_url and not pick.replaces},
        "edits": [(name, value) for name in EDITS for value in request.GET.getlist(name)],
        "edit": f"?{request.GET.urlencode()}&",  # a link adds its own edit to those so far
    }


def _for_good_url(outline: Outline) -> str:
    """Where a swap for good is posted. A day that was found in the log has no such address."""
    if outline.session:
        return reverse("programme-for-good", args=[outline.session.programme_id])
    return reverse("routine-swap", args=[outline.routine_id]) if outline.routine_id else ""


@require_POST
@once_per_tap
def start(request: Request) -> HttpResponse:
    form = OutlineForm(request.POST)
    if not (form.is_valid() and (outline := form.outline(request.user)).slots):
        messages.error(request, "That plan could not be read. Here is a new one.")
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
def swap_for_good(request: Request, pk: int) -> HttpResponse:
    stored = get_routine(request.user, pk)
    key, _, new = request.POST.get("swap", "").partition(":")
    slots = get_outline(request.user, catalogue_for(request.user).lifts, pk).slots
    for slot, item in zip(slots, stored.items.all(), strict=True):
        if slot.key == key:
            swap_in_routine(item, get_lift(request.user, new))
    return redirect(reverse("routine", args=[pk], query=_other_edits(request, key)))


@require_POST
@once_per_tap
def swap_programme_row(request: Request, pk: int) -> HttpResponse:
    programme = get_object_or_404(request.user.programmes, pk=pk)
    key, _, new = request.POST.get("swap", "").partition(":")
    session = SessionOf.of_key(request.POST.get("session", ""))
    if session and (row := programme_rows(programme, session.day).get(key)):
        try:
            swap_in_programme(programme, row, get_lift(request.user, new))
        except BadProgramme as mistake:
            messages.error(request, str(mistake))
    return redirect(reverse("plan", query=_other_edits(request, key)))


def _other_edits(request: Request, key: str) -> QueryDict:
    """The edits in the address, without any swap of that row."""
    edits = request.GET.copy()
    edits.setlist("swap", [each for each in edits.getlist("swap") if each.partition(":")[0] != key])
    return edits


@require_POST
@once_per_tap
def save_days(request: Request) -> HttpResponse:
    """The days of the log become a rotation, in the order in which they will next come round."""
    athlete = request.user
    with writing_log(athlete):
        situation = read_situation(athlete)
        days = days_of(situation.training_days, read_routines(athlete, situation.lifts))
        days = tuple(with_variations(days, situation.remedies, situation.by_slug))
        found = worth_saving(days)
        # A rotation goes on from the routine that was done last, so that one is saved last.
        ahead = [day for day in in_turn(situation, days) if day in found[:-1]]
        for day in (*ahead, *found[-1:]):
            save_day(athlete, situation, day)
    return redirect("routines")
