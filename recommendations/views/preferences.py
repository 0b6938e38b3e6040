"""Favourites, hidden exercises and rested muscles."""

from django.core.exceptions import BadRequest
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from recovery.models import RecoverySettings
from training.athletes.request import Request
from training.common.http import changed, log_changed
from training.library.models import PREFERENCES
from training.library.muscles import MUSCLES
from training.log.lookups import get_lift


def index(request: Request) -> HttpResponse:
    settings = request.user.exercise_settings.exclude(preference="").select_related("exercise")
    stored = RecoverySettings.objects.filter(athlete=request.user).first()
    context = {
        "settings": settings.order_by("preference", "exercise__name"),
        "rested": stored.rested if stored else [],
    }
    return render(request, "recommendations/preferences.html", context)


@require_POST
def prefer(request: Request, slug: str) -> HttpResponse:
    lift, preference = get_lift(request.user, slug), request.POST.get("preference", "")
    if preference and preference not in PREFERENCES:
        raise BadRequest("Unknown preference")
    settings = request.user.exercise_settings
    settings.update_or_create(exercise_id=lift.id, defaults={"preference": preference})
    if request.htmx and preference == "hidden":
        return log_changed(render(request, "recommendations/hidden.html", {"lift": lift}))
    return changed(request, "preferences")


@require_POST
def rest(request: Request, slug: str) -> HttpResponse:
    if slug not in MUSCLES:
        raise Http404
    stored, _ = RecoverySettings.objects.get_or_create(athlete=request.user)
    rested = set(stored.rested)
    stored.rested = sorted(rested | {slug} if request.POST.get("rest") else rested - {slug})
    stored.save(update_fields=["rested"])
    return changed(request, "preferences")
