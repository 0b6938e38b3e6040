"""The recovery settings, and the choice of a fatigue model."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from recovery.models import RecoverySettings
from recovery.read_profile import MODELS
from recovery.views.forms import PacesForm, RecoverySettingsForm
from training.athletes.request import Request
from training.common.http import back, form_page, posted

MODEL_NAMES = {"volume": "by weight moved", "effort": "by effort"}


def edit(request: Request) -> HttpResponse:
    stored, _ = RecoverySettings.objects.get_or_create(athlete=request.user)
    form = RecoverySettingsForm(posted(request), instance=stored)
    paces = PacesForm(posted(request), stored.paces)
    if not (form.is_valid() and paces.is_valid()):
        return form_page(request, "recovery/views/settings.html", {"form": form, "paces": paces})
    stored.paces = paces.paces
    stored.has_chosen |= "model" in form.changed_data
    form.save()
    messages.success(request, "Recovery settings saved.")
    return redirect("dashboard")


@require_POST
def choose_model(request: Request) -> HttpResponse:
    """Answers the summary's question. Dismissing it keeps the model, and ends the asking too."""
    choice: dict[str, str | bool] = {"has_chosen": True}
    if "dismiss" not in request.POST:
        if (model := request.POST.get("model", "")) not in MODELS:
            raise BadRequest("Unknown model")
        choice["model"] = model
        messages.success(request, f"Recovery is now judged {MODEL_NAMES[model]}.")
    RecoverySettings.objects.update_or_create(athlete=request.user, defaults=choice)
    return back(request, "dashboard")
