"""Sparing a joint, and ending that."""

from datetime import date, timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_POST

from recommendations.coach.next_sets.spared_joints import SHARES_BY_WEEK
from recovery.models import RecoverySettings
from training.athletes.request import Request
from training.common.http import form_page, posted
from training.library.joints import JOINTS

DAY, LONGEST = timedelta(1), timedelta(366)
EASING = timedelta(weeks=len(SHARES_BY_WEEK))


class SpareForm(forms.Form):
    joint = forms.ChoiceField(
        choices={slug: joint.name for slug, joint in JOINTS.items()}, widget=forms.RadioSelect
    )
    until = forms.DateField(
        label="Last day",
        required=False,
        widget=forms.DateInput({"type": "date"}),
        help_text="Leave this empty if you do not know yet.",
    )

    def clean_until(self) -> date | None:
        until: date | None = self.cleaned_data["until"]
        today = timezone.localdate()
        if until and not today <= until <= today + LONGEST:
            raise ValidationError("Choose a day within the coming year.")
        return until


def index(request: Request) -> HttpResponse:
    stored, _ = RecoverySettings.objects.get_or_create(athlete=request.user)
    form = SpareForm(posted(request))
    if form.is_valid():
        joint, until = form.cleaned_data["joint"], form.cleaned_data["until"]
        stored.spared[joint] = until and (until + DAY).isoformat()
        stored.save(update_fields=["spared"])
        messages.success(request, f"Sparing your {JOINTS[joint].name.lower()}.")
        return redirect("dashboard")
    rows = (_row(joint, end and date.fromisoformat(end)) for joint, end in stored.spared.items())
    context = {"form": form, "joints": [row for row in rows if row]}
    return form_page(request, "recommendations/joints.html", context)


def _row(joint: str, end: date | None) -> dict[str, Any]:
    today, row = timezone.localdate(), {"slug": joint, "name": JOINTS[joint].name}
    if end is None or today < end:
        return row | {"is_spared": True, "until": end and end - DAY}
    return row | {"until": end + EASING - DAY} if today < end + EASING else {}


@require_POST
def end(request: Request) -> HttpResponse:
    stored, _ = RecoverySettings.objects.get_or_create(athlete=request.user)
    if (joint := request.POST.get("ease", "")) in stored.spared:
        stored.spared[joint] = timezone.localdate().isoformat()
    stored.spared.pop(request.POST.get("forget", ""), None)
    stored.save(update_fields=["spared"])
    return redirect("joints")
