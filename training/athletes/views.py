from decimal import Decimal

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from training.athletes.body_weight import record_body_weight, weigh_ins
from training.athletes.forms import ProfileForm
from training.athletes.http import Request, form_page, posted
from training.athletes.models import Athlete
from training.athletes.units import from_kg, plain


def settings(request: Request) -> HttpResponse:
    athlete = Athlete.objects.get(pk=request.user.pk)  # a form with errors alters its instance
    today = athlete.today()
    weight = Decimal(plain(from_kg(weigh_ins(athlete, today).on(today), athlete.unit), 2))
    form = ProfileForm(posted(request), instance=athlete, initial={"body_weight": weight})
    if not form.is_valid():
        return form_page(request, "athletes/settings.html", {"form": form})
    form.save()
    if "body_weight" in form.changed_data:
        record_body_weight(athlete, today, form.cleaned_data["body_weight"], athlete.unit)
    messages.success(request, "Settings saved.")
    return redirect("settings")
