"""A workout's page, and what its forms do where there is no JavaScript."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any
from uuid import uuid4

from django.contrib import messages
from django.http import HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from recommendations.logger.phone_views import OTHER_ACCOUNT, is_for_another_account, refusal
from recommendations.logger.rows import rows_of
from recommendations.logger.snapshot import snapshot_of
from recommendations.logger.swap import swap_entry
from recommendations.plan.swap_for_good import (
    ProgrammeRow,
    programme_rows,
    swap_in_programme,
    swap_in_routine,
)
from recommendations.workout.stored import coach_stored
from training.athletes.models import Athlete
from training.athletes.request import Request
from training.common.fields import problem_of
from training.common.http import INVALID
from training.library.catalogue import catalogue_for
from training.library.lift import Lift
from training.library.picker import pick_exercise
from training.log.edit_undo import undoable
from training.log.lock import writing_log
from training.log.lookups import get_entry, get_lift, get_workout
from training.log.models import Entry, Review, RoutineItem, Set, SetKind
from training.log.outline import slot_key
from training.log.programmes.text_file import BadProgramme
from training.log.receipts import once_per_tap
from training.log.values import WARMUP
from training.log.workouts.find import Refused, stored_set
from training.log.workouts.forms import FiguresForm, SetForm
from training.log.workouts.outlines import shown_entries
from training.log.workouts.sets import edit_set, log_set
from training.log.workouts.undo import offered_undo

PAGE = "recommendations/logger/workout.html"


def detail(request: Request, pk: int) -> HttpResponse:
    return render(request, PAGE, _context(request, pk))


def _context(request: Request, pk: int) -> dict[str, Any]:
    read_at = time.time()
    snapshot = snapshot_of(get_workout(request.user, pk), read_at)
    blocks = snapshot["entries"]
    groups = [None, *(block["superset"] for block in blocks), None]
    exercises = [
        {
            **block,
            "rows": rows_of(block),
            "has_warm_ups": any(row["figures"]["kind"] == WARMUP for row in block["targets"]),
            "leads": group is not None and group == groups[place + 2],
            "follows": group is not None and group == groups[place],
        }
        for place, (block, group) in enumerate(zip(blocks, groups[1:], strict=False))
    ]
    has_rows_to_do = any(block["targets"] for block in blocks)
    return {
        "workout": snapshot,
        "exercises": exercises,
        "is_unfinished": has_rows_to_do and not snapshot["live"],
        "is_past": blocks and not has_rows_to_do and not snapshot["live"],
        "kinds": SetKind.choices,
        "deletion": offered_undo(request.user, request.GET.get("undo", "")),
    }


@require_POST
def save_set(request: Request, pk: int) -> HttpResponse:
    """Answers a plain form with a page, and the outbox of a released phone with JSON."""
    if is_for_another_account(request):
        return HttpResponse(status=OTHER_ACCOUNT)
    entry, form = get_entry(request.user, pk), SetForm(request.POST)
    wants_page = request.accepts("text/html")
    if wants_page and not request.POST.get("shown"):
        form.require_weight(catalogue_for(request.user).by_id.get(entry.exercise_id or 0))
    try:
        done = _store(request.user, entry, form)
    except Refused as refused:
        return _page_with_problem(request, entry, str(refused)) if wants_page else refusal(refused)
    if wants_page:
        return redirect(done.entry)
    return JsonResponse({"savedAt": time.time(), "doubtful": done.review == Review.FLAGGED})


def _store(athlete: Athlete, entry: Entry, form: SetForm) -> Set:
    if not form.is_valid():
        raise Refused(problem_of(form))
    set_id, at = form.cleaned_data["id"], form.cleaned_data["waited_ms"]
    with writing_log(athlete):
        if stored_set(athlete, set_id):
            shown = QueryDict(form.data.get("shown", ""))
            changed = [n for n in FiguresForm.base_fields if form.data.get(n, "") != shown.get(n)]
            return edit_set(athlete, set_id, form.figures, changed)
        at = at or (timezone.now() if entry.workout.in_progress else None)
        return log_set(athlete, set_id, entry.uuid, form.figures, at)


def _page_with_problem(request: Request, entry: Entry, problem: str) -> HttpResponse:
    """What was typed stays, in its own row or else in the exercise's next one."""
    context, typed = _context(request, entry.workout_id), request.POST
    rows = [row for e in context["exercises"] if e["id"] == str(entry.uuid) for row in e["rows"]]
    if row := next((r for r in rows if r.id == typed.get("id") or r.state == "planned"), None):
        row.figures, row.state, row.note = typed, "refused", problem
    else:
        context["problem"] = problem
    return render(request, PAGE, context | {"keeps_typing": True}, status=INVALID)


@once_per_tap
def swap(request: Request, pk: int) -> HttpResponse:
    athlete, entry = request.user, get_entry(request.user, pk)
    item, row = _routine_item_of(entry), _programme_row_of(entry)
    if request.method == "POST":
        for_good = request.POST.get("for_good")
        lift = get_lift(athlete, for_good or request.POST.get("exercise", ""))
        if for_good and item:
            _swap_for_good(
                request, item.routine.get_absolute_url(), lift, partial(swap_in_routine, item)
            )
        elif for_good and row and (programme := entry.workout.programme):
            try:
                _swap_for_good(
                    request, reverse("plan"), lift, partial(swap_in_programme, programme, row)
                )
            except BadProgramme as mistake:
                messages.error(request, str(mistake))
        return redirect(swap_entry(athlete, entry, lift, uuid4(), None))
    entries = shown_entries(entry.workout)
    if "q" in request.GET or not (entry.exercise and entry in entries):
        return pick_exercise(request, f"Swap {entry}", entry.get_absolute_url())
    workout = coach_stored(entry.workout, entries)
    context = {
        "entry": entry,
        "swaps": workout.slots[entries.index(entry)].swaps,
        "situation": workout.situation,
        "offers_for_good": item or row,
    }
    return render(request, "recommendations/logger/swap.html", context)


def _swap_for_good(request: Request, page: str, lift: Lift, swap: Callable[[Lift], str]) -> None:
    """Says what it did, with a link to the `page` that shows the row and its Undo."""
    with undoable(request.user, page=page, row=lift.slug) as receipt:
        result = receipt.answer["result"] = swap(lift)
    url = f"{page}?swapped={receipt.change}#line-{lift.slug}"
    messages.success(request, format_html('{} <a href="{}">See or undo it</a>', result, url))


def _programme_row_of(entry: Entry) -> ProgrammeRow | None:
    """Also for an entry that stands in for the programme's exercise today."""
    workout = entry.workout
    if not (workout.programme and entry.exercise):
        return None
    rows = programme_rows(workout.programme, workout.programme_day)
    earlier = workout.entries.filter(exercise=entry.exercise, position__lt=entry.position).count()
    slug = entry.exercise.slug
    keys = (entry.stood_in_for, slot_key(slug, earlier), slug)
    return next((rows[key] for key in keys if key in rows), None)


def _routine_item_of(entry: Entry) -> RoutineItem | None:
    """Of a lift that the routine has twice, the row with the entry's sets and reps."""
    items = RoutineItem.objects.filter(routine=entry.workout.routine_id, exercise=entry.exercise_id)
    alike = items.filter(rep_min=entry.rep_min, rep_max=entry.rep_max, lines=entry.lines)
    return alike.first() or items.first()
