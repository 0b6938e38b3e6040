"""Reporting how a muscle feels."""

from datetime import timedelta

from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from recovery.models import FeelingReport
from recovery.personal import FEELING_LABELS
from training.athletes.request import Request
from training.common.http import changed
from training.library.muscles import MUSCLES

REPLACES_WITHIN = timedelta(minutes=10)  # a report this soon after another replaces it


@require_POST
def report_feeling(request: Request, slug: str) -> HttpResponse:
    level, now = request.POST.get("level", ""), timezone.now()
    if slug not in MUSCLES or level not in (*FEELING_LABELS, "undo"):
        raise BadRequest("Unknown muscle or feeling")
    reports = FeelingReport.objects.filter(athlete=request.user, muscle=slug)
    if level == "undo":
        reports.filter(pk__in=reports.order_by("-at")[:1]).delete()
    else:
        reports.filter(at__gte=now - REPLACES_WITHIN).delete()
        FeelingReport.objects.create(athlete=request.user, muscle=slug, level=level, at=now)
    return changed(request, reverse("muscle", args=[slug]))
