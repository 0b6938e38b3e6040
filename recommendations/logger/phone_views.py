"""What the logger's scripts ask for. These answer in JSON, but for the page that works offline."""

import time
from uuid import UUID

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import etag, require_GET, require_POST

from recommendations.logger.changes import CHANGES, Change
from recommendations.logger.kit import kit_for, kit_version
from recommendations.logger.library import library_for
from recommendations.logger.snapshot import snapshot_and_records, snapshot_of
from training.athletes.request import Request
from training.athletes.revision import acting_for
from training.common.fields import problem_of
from training.common.http import INVALID
from training.library.picker import search_for
from training.log.models import Workout
from training.log.receipts import Answer, once
from training.log.workouts.find import Gone, Refused

OTHER_ACCOUNT = 409
GONE = 410
YEAR_SECONDS = 365 * 24 * 3600


@require_POST
def change(request: Request) -> HttpResponse:
    if is_for_another_account(request):
        return HttpResponse(status=OTHER_ACCOUNT)
    if not (kind := CHANGES.get(request.POST.get("type", ""))):
        return refusal(Refused("This version of Freshset does not know that change."))
    form = kind(request.POST, request.user)
    if not form.is_valid():
        return refusal(Refused(problem_of(form)), form.page_to_mend())
    try:
        answer = once(request.user, form.cleaned_data["change"], lambda: _make(form))
    except Refused as refused:
        return refusal(refused, form.page_to_mend())
    answer = answer | {"saved_at": time.time()}
    show = form.cleaned_data["show"]
    if show and answer.get("workout", str(show)) == str(show):  # or the phone has to move on
        answer |= _shown(request, show)
    return JsonResponse(answer)


def _shown(request: Request, uuid: UUID) -> Answer:
    """The workout's snapshot and records. Its athlete is read again, for the new revision."""
    workouts = Workout.objects.filter(athlete=request.user, uuid=uuid).order_by()
    read_at = time.time()
    for workout in workouts.select_related("athlete"):
        with acting_for(workout.athlete, uses_kept_values=True):
            return snapshot_and_records(workout, read_at)
    return {}


def is_for_another_account(request: Request) -> bool:
    return request.POST.get("athlete", request.user.device_key) != request.user.device_key


def refusal(refused: Refused, page: str | None = None) -> JsonResponse:
    status = GONE if isinstance(refused, Gone) else INVALID
    return JsonResponse({"problem": str(refused)} | ({"page": page} if page else {}), status=status)


def _make(form: Change) -> Answer:
    if not (workout := form.make(**form.cleaned_data)):
        return {}
    return {
        "at": form.at and form.at.timestamp(),
        "workout": str(workout.uuid),
        "page": workout.get_absolute_url(),
        "summary": reverse("workout-summary", args=[workout.pk]),
    }


@require_GET
def snapshot(request: Request, uuid: UUID) -> HttpResponse:
    read_at = time.time()
    return JsonResponse(snapshot_of(get_object_or_404(request.user.workouts, uuid=uuid), read_at))


@require_GET
@etag(lambda request: kit_version(request.user))
def kit(request: Request) -> HttpResponse:
    return JsonResponse(kit_for(request.user), json_dumps_params={"separators": (",", ":")})


@require_GET
def kit_library(request: Request) -> HttpResponse:
    library = library_for(request.user)
    if (digest := request.GET.get("v")) and digest != library.digest:
        raise Http404
    response = HttpResponse(library.text, content_type="application/json")
    if digest:
        patch_cache_control(response, private=True, max_age=YEAR_SECONDS, immutable=True)
    return response


@require_GET
def search(request: Request) -> HttpResponse:
    found = search_for(request.user, request.GET.get("q", ""))
    return JsonResponse({"slugs": [lift.slug for lift in found]})


@login_not_required
def offline_page(request: HttpRequest) -> HttpResponse:
    """The same for everyone, so that it can be cached. Scripts fill it from the phone's kit."""
    page = render_to_string("recommendations/logger/offline.html", {"has_navigation": True})
    return HttpResponse(page)
