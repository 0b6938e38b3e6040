from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape
from django.views.decorators.http import require_POST

from training.athletes.request import Request
from training.common.http import form_page, posted
from training.library.catalogue import catalogue_for
from training.library.lift import OTHER, Lift
from training.library.picker import pick_exercise
from training.log.history.stretch import read_latest, read_log
from training.log.lookups import get_lift, get_routine, get_workout
from training.log.models import Routine, RoutineItem
from training.log.order import arrange, join_to_next, joins_of, moved, next_position, store_order
from training.log.outline import (
    STARTERS,
    Outline,
    Slot,
    slot_of,
    usual_reps,
    usual_sets,
)
from training.log.programmes.store import running_programme
from training.log.receipts import once_per_tap
from training.log.routine_store import (
    read_routines,
    save_routine,
)
from training.log.routines.forms import RoutineForm
from training.log.split import days_of, next_in_rotation, worth_saving
from training.log.templatetags.sets import spelled_out


def index(request: Request) -> HttpResponse:
    catalogue = catalogue_for(request.user)
    latest = read_latest(request.user, catalogue, timezone.now()).workouts
    days = days_of(latest, read_routines(request.user, catalogue.lifts))
    context = {
        "days": [day for day in days if day.is_routine],
        "next": next(iter(next_in_rotation(days)), None),
        "found": worth_saving(days),
        "programme": running_programme(request.user),
        "starters": STARTERS,
    }
    return render(request, "log/routines/index.html", context)


@require_POST
@once_per_tap
@transaction.atomic
def from_workout(request: Request, pk: int) -> HttpResponse:
    athlete, workout = request.user, get_workout(request.user, pk)
    logged = read_log(athlete, catalogue_for(athlete), workout.started_at, workout.started_at)
    entries = [entry for each in logged if each.id == pk for entry in each.entries]
    slots = tuple(slot_of(entry, entry.lift) for entry in entries if entry.lift)
    if unmapped := [entry.name for entry in entries if not entry.lift]:
        messages.warning(request, f"Left out, until you review the name: {', '.join(unmapped)}.")
    workout.routine = routine = save_routine(athlete, Outline(str(workout), slots))
    workout.save(update_fields=["routine"])
    return redirect("routine-edit", routine.pk)


@once_per_tap
def edit(request: Request, pk: int) -> HttpResponse:
    """Every button saves the whole form, and then does what its `then` value says."""
    routine = get_routine(request.user, pk)
    form = RoutineForm(posted(request), routine, catalogue_for(request.user))
    if not form.is_valid():
        return form_page(request, "log/routines/form.html", {"form": form, "rows": form.rows})
    action, _, key = request.POST.get("then", "").partition(":")
    nearest = None  # the row above, which stays where the thumb is
    with transaction.atomic():
        form.save()
        for above, item in zip([None, *form.items], form.items, strict=False):
            if str(item.pk) == key:
                nearest = f"row-{above.pk}" if above else None
                _rearrange(routine, item, action)
    page = {"": "routine", "add": "routine-add"}.get(action, "routine-edit")
    return redirect(reverse(page, args=[pk], fragment=nearest))


def spell_out(request: Request) -> HttpResponse:
    """For the line under a field, as it is typed in. The field's name is its row's."""
    return HttpResponse(escape(spelled_out(str(next(request.GET.values(), "")))))


def new_slot(lift: Lift) -> Slot:
    has_reps = lift.category != OTHER and lift.loading != "timed"
    return Slot(lift, usual_sets(lift), *(usual_reps(lift) if has_reps else (None, None)))


def _rearrange(routine: Routine, item: RoutineItem, action: str) -> None:
    items = list(routine.items.all())
    if action == "superset":
        join_to_next(items, item, not joins_of(items)[items.index(item)])
    elif action == "up":
        arrange(moved(items, item, -1))
    elif action == "remove":
        items.remove(item)
        item.delete()
        arrange(items)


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
