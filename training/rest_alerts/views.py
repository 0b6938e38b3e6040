"""The routes that the scripts in static/rest_alerts/ call."""

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.forms import Form
from django.http import Http404, JsonResponse
from django.utils import timezone
from django.views.decorators.http import require_POST

from training.athletes.request import Request
from training.common.http import INVALID
from training.rest_alerts.forms import ReportForm, SubscriptionForm
from training.rest_alerts.models import Subscription
from training.rest_alerts.schedule import take_report
from training.rest_alerts.web_push import public_key


def this_device(request: Request) -> QuerySet[Subscription]:
    """The subscription of the request's login, if it has one."""
    own = Subscription.objects.filter(session_id=request.session.session_key or "")
    return own if settings.REST_ALERTS else own.none()


@require_POST  # the first call makes the key
def key(request: Request) -> JsonResponse:
    _require_alerts()
    return JsonResponse({"key": public_key()})


@require_POST
def switch_on(request: Request) -> JsonResponse:
    _require_alerts()
    form = SubscriptionForm(request.POST)
    if not form.is_valid():
        return _refusal(form)
    with transaction.atomic():
        # A device that logs in anew, or as another athlete, may still have its old address.
        Subscription.objects.filter(endpoint=form.cleaned_data["endpoint"]).delete()
        Subscription.objects.update_or_create(
            session_id=request.session.session_key,
            defaults=form.cleaned_data
            | {"athlete": request.user, "report_number": 0, "due_at": None},
        )
    return _state(is_on=True)


@require_POST
def switch_off(request: Request) -> JsonResponse:
    this_device(request).delete()
    return _state(is_on=False)


@require_POST
def report(request: Request) -> JsonResponse:
    form = ReportForm(request.POST)
    if not form.is_valid():
        return _refusal(form)
    if subscription := this_device(request).first():
        take_report(subscription.pk, **form.cleaned_data)
    return _state(is_on=subscription is not None)


def _require_alerts() -> None:
    if not settings.REST_ALERTS:
        raise Http404


def _state(is_on: bool) -> JsonResponse:
    """With the server's time, from which the device works out how wrong its own clock is."""
    return JsonResponse({"is_on": is_on, "now": timezone.now()})


def _refusal(form: Form) -> JsonResponse:
    return JsonResponse({"errors": form.errors}, status=INVALID)
