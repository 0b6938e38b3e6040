"""The Week page, and what its buttons do."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from recommendations.state import read_situation
from recommendations.week.ahead import ComingSession
from recommendations.week.findings import findings
from recommendations.week.mend import mend_week, receipt_of, undo_mend
from recommendations.week.state import read_week
from training.athletes.request import Request
from training.library.lift import Lift
from training.log.receipts import once_per_tap

MAIN_LIFTS, UNFOLDED_MUSCLES = 3, 6
SETS_PAST_TARGET = 4  # that a bar has room for


def week(request: Request) -> HttpResponse:
    ahead = read_week(request.user, read_situation(request.user))
    muscles = ahead.muscles
    context = {
        "week": ahead,
        "sessions": [(each, _main_lifts(each)) for each in ahead.sessions],
        "minutes": sum(each.minutes for each in ahead.sessions),
        "muscles": muscles[:UNFOLDED_MUSCLES],
        "other_muscles": muscles[UNFOLDED_MUSCLES:],
        "full_bar": max(each.target[1] for each in muscles) + SETS_PAST_TARGET,
        "findings": findings(ahead),
        "mended": receipt_of(request.user, request.GET.get("mended", "")),
    }
    return render(request, "recommendations/week/week.html", context)


def _main_lifts(session: ComingSession) -> list[Lift]:
    lifts = dict.fromkeys(slot.lift for slot in session.workout.outline.slots)
    return sorted(lifts, key=lambda lift: not lift.compound)[:MAIN_LIFTS]


@require_POST
@once_per_tap
def mend(request: Request) -> HttpResponse:
    if change := mend_week(request.user, request.POST.get("finding", "")):
        return redirect(reverse("week", query={"mended": str(change)}, fragment="findings"))
    messages.info(
        request, "Nothing was changed, because that page was out of date. This is your week now."
    )
    return redirect("week")


@require_POST
def undo(request: Request) -> HttpResponse:
    undo_mend(request.user, request.POST.get("mended", ""))
    return redirect(reverse("week", fragment="findings"))
