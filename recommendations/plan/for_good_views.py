"""What "For good" does on the page of a plan or of a routine."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from recommendations.plan.edits import without_edit
from recommendations.plan.save_day import own_days, save_found_days
from recommendations.plan.swap_for_good import programme_rows, swap_in_programme, swap_in_routine
from recommendations.state import read_situation
from training.athletes.request import Request
from training.library.catalogue import catalogue_for
from training.library.lift import Lift
from training.log.edit_undo import undoable
from training.log.lookups import get_routine
from training.log.models import Routine
from training.log.outline import SessionOf
from training.log.programmes.text_file import BadProgramme
from training.log.receipts import once_per_tap
from training.log.routine_store import get_outline

# Takes a row's key and its new exercise. Gives what it did in words, and the key of the day.
Swap = Callable[[str, Lift], tuple[str, str]]


class RowIsGone(Exception):
    def __str__(self) -> str:
        return "That workout has changed since you opened it, so nothing was swapped."


@require_POST
@once_per_tap
def in_routine(request: Request, pk: int) -> HttpResponse:
    routine = get_routine(request.user, pk)

    def swap(key: str, new: Lift) -> tuple[str, str]:
        return _swap_row(routine, key, new), f"routine-{pk}"

    is_on_plan = request.POST.get("page") == reverse("plan")
    return _answer(request, swap, reverse("plan") if is_on_plan else routine.get_absolute_url())


@require_POST
@once_per_tap
def in_found_day(request: Request) -> HttpResponse:
    """Only a routine can keep a swap. The other days are saved too, or they would lose turns."""

    def swap(key: str, new: Lift) -> tuple[str, str]:
        athlete, situation = request.user, read_situation(request.user)
        saved = save_found_days(athlete, situation, own_days(athlete, situation))
        if not (routine := saved.get(request.POST.get("day", ""))):
            raise RowIsGone
        days = "Your usual days are now routines" if len(saved) > 1 else "It is now a routine"
        return f"{_swap_row(routine, key, new)} {days}.", f"routine-{routine.pk}"

    return _answer(request, swap, reverse("plan"))


@require_POST
@once_per_tap
def in_programme(request: Request, pk: int) -> HttpResponse:
    programme = get_object_or_404(request.user.programmes, pk=pk)

    def swap(key: str, new: Lift) -> tuple[str, str]:
        session = SessionOf.of_key(request.POST.get("session", ""))
        if not (session and (row := programme_rows(programme, session.day).get(key))):
            raise RowIsGone
        return swap_in_programme(programme, row, new), f"programme-{session}"

    return _answer(request, swap, reverse("plan"))


def _swap_row(routine: Routine, key: str, new: Lift) -> str:
    slots = get_outline(routine.athlete, catalogue_for(routine.athlete).lifts, routine.pk).slots
    for slot, item in zip(slots, routine.items.all(), strict=True):
        if slot.key == key:
            return swap_in_routine(item, new)
    raise RowIsGone


def _answer(request: Request, swap: Swap, page: str) -> HttpResponse:
    """Back to the same day, at the new row, with today's other edits."""
    key, _, slug = request.POST.get("swap", "").partition(":")
    before = f"{page}?{request.GET.urlencode()}"
    try:
        if not (new := catalogue_for(request.user).by_slug.get(slug)):
            raise RowIsGone
        with undoable(request.user, page=f"{before}#line-{key}", row=new.slug) as receipt:
            receipt.answer["result"], day = swap(key, new)
    except (RowIsGone, BadProgramme) as mistake:
        messages.error(request, str(mistake))
        return redirect(before)
    query = without_edit(request.GET, "swap", key)
    query["swapped"] = str(receipt.change)
    if page == reverse("plan"):
        query["day"] = day
    return redirect(f"{page}?{query.urlencode()}#line-{new.slug}")
