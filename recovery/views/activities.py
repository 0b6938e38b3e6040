"""Logging sport outside the gym."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from recovery.models import ActivityReport
from recovery.views.forms import ActivityForm
from training.athletes.request import Request
from training.common.http import form_page, posted
from training.log.receipts import once_per_tap

ACTIVITIES_LISTED = 10


@once_per_tap
def add(request: Request) -> HttpResponse:
    activity = ActivityReport(athlete=request.user, effort="moderate")
    form = ActivityForm(posted(request), instance=activity)
    if form.is_valid():
        messages.success(request, f"Logged: {form.save()}.")
        return redirect("dashboard")
    latest = request.user.activities.order_by("-at")[:ACTIVITIES_LISTED]
    return form_page(
        request, "recovery/views/activities.html", {"form": form, "activities": latest}
    )


@require_POST
def delete(request: Request) -> HttpResponse:
    pk = request.POST.get("activity", "")
    if pk.isascii() and pk.isdecimal():
        request.user.activities.filter(pk=pk[:18]).delete()
    return redirect("activities")
