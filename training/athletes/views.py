from decimal import Decimal

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from training.athletes.body_weight import record_body_weight, weigh_ins
from training.athletes.forms import SettingsForm, WeighInForm
from training.athletes.models import Athlete
from training.athletes.request import Request
from training.common.formatting import plain
from training.common.http import form_page, posted
from training.common.units import UNITS, from_kg, to_kg

ROUNDING_KG = 0.009  # of a figure that was only converted


def settings(request: Request) -> HttpResponse:
    athlete = Athlete.objects.get(pk=request.user.pk)  # a form with errors alters its instance
    today = athlete.today()
    weight = Decimal(plain(from_kg(weigh_ins(athlete).on(today), athlete.unit), 2))
    initial = {"body_weight": weight, "body_weight_unit": athlete.unit}
    form = SettingsForm(posted(request), instance=athlete, initial=initial)
    shown = request.POST.get("body_weight_unit", "")
    unit = shown if shown in UNITS else request.user.unit
    form.fields["body_weight"].label = f"Body weight ({unit})"
    if not form.is_valid():
        return form_page(request, "athletes/settings.html", {"form": form})
    form.save()
    typed = form.cleaned_data["body_weight"]
    if abs(to_kg(typed, unit) - to_kg(weight, request.user.unit)) > ROUNDING_KG:
        record_body_weight(athlete, today, typed, unit)
    messages.success(request, "Settings saved.")
    return redirect("settings")


@require_POST
def switch_unit(request: Request) -> HttpResponse:
    if (unit := request.POST.get("unit", "")) in UNITS:
        Athlete.objects.filter(pk=request.user.pk).update(unit=unit)
        messages.success(request, f"Weights are now shown in {unit}.")
    return redirect("dashboard")


def body_weights(request: Request) -> HttpResponse:
    athlete = request.user
    form = WeighInForm(posted(request), initial={"date": athlete.today()})
    form.fields["weight"].label = f"Weight ({athlete.unit})"
    if form.is_valid():
        answers = form.cleaned_data
        record_body_weight(athlete, answers["date"], answers["weight"], athlete.unit)
        return redirect("body-weights")
    page = Paginator(athlete.body_weights.all(), 30).get_page(request.GET.get("page"))
    return form_page(request, "athletes/body_weights.html", {"form": form, "page": page})


@require_POST
def body_weight_delete(request: Request, pk: int) -> HttpResponse:
    get_object_or_404(request.user.body_weights, pk=pk).delete()
    return redirect("body-weights")
