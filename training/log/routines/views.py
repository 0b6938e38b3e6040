from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import escape
from django.views.decorators.http import require_POST

from training.athletes.request import Request
from training.common.http import form_page, posted
from training.library.catalogue import catalogue_for
from training.library.picker import pick_exercise
from training.log.edit_undo import edit_to_undo, undo_edit, undoable
from training.log.history.stretch import read_log
from training.log.lock import writing_log
from training.log.lookups import get_lift, get_routine, get_workout
from training.log.models import Routine, RoutineItem
from training.log.order import arrange, join_to_next, moved, next_position, store_order
from training.log.outline import (
    Outline,
    slot_of,
)
from training.log.receipts import Answer, once_per_tap
from training.log.routine_store import (
    new_slot,
    save_routine,
)
from training.log.routines.forms import RoutineForm
from training.log.templatetags.sets import spelled_out


@require_POST
@once_per_tap
@transaction.atomic
def from_workout(request: Request, pk: int) -> HttpResponse:
    athlete, workout = request.user, get_workout(request.user, pk)
    logged = read_log(athlete, catalogue_for(athlete), workout.started_at, workout.started_at)
    entries = [entry for each in logged if each.id == pk for entry in each.entries]
    slots = tuple(slot_of(entry, entry.lift) for entry in entries if entry.lift)
    if unmapped := [entry.name for entry in entries if not entry.lift]:
        messages.warning(request, f"Left out until you review the name: {', '.join(unmapped)}.")
    workout.routine = routine = save_routine(athlete, Outline(str(workout), slots))
    workout.save(update_fields=["routine"])
    return redirect("routine-edit", routine.pk)


@once_per_tap
def edit(request: Request, pk: int) -> HttpResponse:
    """Every button saves the whole form, and then does what its `then` value says."""
    routine = get_routine(request.user, pk)
    form = RoutineForm(posted(request), routine, catalogue_for(request.user))
    if not form.is_valid():
        context = {
            "form": form,
            "unfolded": request.GET.get("more"),
            "removed": edit_to_undo(request.user, request.GET.get("removed", "")),
        }
        return form_page(request, "log/routines/form.html", context)
    action, _, key = request.POST.get("then", "").partition(":")
    with writing_log(request.user):
        form.save()
        if item := next((each for each in form.items if str(each.pk) == key), None):
            return redirect(_rearrange(routine, form.items, item, action))
        if action == "undo":
            _undo(request, key)
    return redirect({"": "routine", "add": "routine-add"}.get(action, "routine-edit"), pk)


def spell_out(request: Request) -> HttpResponse:
    """For the line under a field, as it is typed in. The field's name is its row's."""
    return HttpResponse(escape(spelled_out(str(next(request.GET.values(), "")))))


def _rearrange(routine: Routine, items: list[RoutineItem], item: RoutineItem, action: str) -> str:
    """Returns the editor's address at that row, with its More still open."""
    editor = reverse("routine-edit", args=[routine.pk])
    if action == "remove":
        result = f"{item} is removed."
        with undoable(routine.athlete, result=result, place=items.index(item)) as receipt:
            items.remove(item)
            item.delete()
            arrange(items)
        return f"{editor}?removed={receipt.change}#removed"
    if action in ("join", "split"):
        join_to_next(items, item, action == "join")
    elif action in ("up", "down"):
        arrange(moved(items, item, -1 if action == "up" else 1))
    return f"{editor}?more={item.pk}#row-{item.pk}"


@require_POST
@once_per_tap
def undo(request: Request) -> HttpResponse:
    """Takes back a swap for good, and returns to the page as it was before."""
    return redirect(_undo(request, request.POST.get("change", "")).get("page", "routines"))


def _undo(request: Request, change: str) -> Answer:
    with writing_log(request.user):
        if receipt := edit_to_undo(request.user, change):
            undo_edit(receipt)
            return dict(receipt.answer)
    messages.error(request, "That can no longer be undone.")
    return {}


@once_per_tap
def add_exercise(request: Request, pk: int) -> HttpResponse:
    routine, done = get_routine(request.user, pk), redirect("routine-edit", pk)
    if request.method != "POST":
        return pick_exercise(request, f"Add to {routine}", done.url)
    slot = new_slot(get_lift(request.user, request.POST.get("exercise", "")))
    item = routine.items.create(
        exercise_id=slot.lift.id,
        position=next_position(routine.items),
        sets=slot.sets,
        rep_min=slot.rep_min,
        rep_max=slot.rep_max,
    )
    return redirect(f"{done.url}#row-{item.pk}")


@require_POST
@once_per_tap
def move_up(request: Request, pk: int) -> HttpResponse:
    store_order(moved(list(request.user.routines.all()), get_routine(request.user, pk), -1))
    return redirect("routines")


@require_POST
@once_per_tap
def delete(request: Request, pk: int) -> HttpResponse:
    get_routine(request.user, pk).delete()
    return redirect("routines")
