from datetime import timedelta

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from recovery.forms import PacesForm, RecoverySettingsForm
from recovery.models import FeelingReport, RecoverySettings
from recovery.options import RecoveryOptions
from recovery.personal import FEELING_LABELS
from recovery.read_profile import MODELS
from recovery.report import recovery_report
from training.athletes.request import Request
from training.common.http import changed, form_page, posted
from training.library.muscles import MUSCLES

SECOND_THOUGHT = timedelta(minutes=10)  # a report this soon after another replaces it
MODEL_NAMES = {"volume": "by weight moved", "effort": "by effort"}


def api(request: Request) -> HttpResponse:
    """How recovered each muscle is."""
    options = RecoveryOptions(request.GET, request.user)
    if not options.is_valid():
        return options.refusal()
    return JsonResponse(recovery_report(options.state().recovery))


def settings(request: Request) -> HttpResponse:
    stored, _ = RecoverySettings.objects.get_or_create(athlete=request.user)
    form = RecoverySettingsForm(posted(request), instance=stored)
    paces = PacesForm(posted(request), stored.paces)
    if not (form.is_valid() and paces.is_valid()):
        return form_page(request, "recovery/settings.html", {"form": form, "paces": paces})
    stored.paces = paces.paces
    stored.has_chosen |= "model" in form.changed_data
    form.save()
    messages.success(request, "Recovery settings saved.")
    return redirect("dashboard")


@require_POST
def choose_model(request: Request) -> HttpResponse:
    if (model := request.POST.get("model", "")) not in MODELS:
        raise BadRequest("Unknown model")
    choice = {"model": model, "has_chosen": True}
    RecoverySettings.objects.update_or_create(athlete=request.user, defaults=choice)
    messages.success(request, f"Fatigue is now judged {MODEL_NAMES[model]}.")
    return redirect("dashboard")


@require_POST
def report_feeling(request: Request, slug: str) -> HttpResponse:
    level, now = request.POST.get("level", ""), timezone.now()
    if slug not in MUSCLES or level not in (*FEELING_LABELS, "undo"):
        raise BadRequest("Unknown muscle or feeling")
    reports = FeelingReport.objects.filter(athlete=request.user, muscle=slug)
    if level == "undo":
        reports.filter(pk__in=reports.order_by("-at")[:1]).delete()
    else:
        reports.filter(at__gte=now - SECOND_THOUGHT).delete()
        FeelingReport.objects.create(athlete=request.user, muscle=slug, level=level, at=now)
    return changed(request, reverse("muscle", args=[slug]))
