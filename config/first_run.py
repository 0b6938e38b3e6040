"""The one-time link that creates the first athlete, so that there is no default password."""

from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from config.accounts import NewAthleteForm
from config.models import Invitation
from training.athletes.http import form_page, posted
from training.athletes.models import Athlete


def first_run_path() -> str | None:
    if Athlete.objects.exists():
        return None
    return Invitation.objects.get_or_create(makes_admin=True)[0].get_absolute_url()


@login_not_required
def welcome(request: HttpRequest, token: str) -> HttpResponse:
    invitation = Invitation.objects.filter(token=token).first()
    if invitation is None or (invitation.makes_admin and Athlete.objects.exists()):
        return redirect("dashboard")
    form = NewAthleteForm(posted(request))
    if not form.is_valid():
        return form_page(request, "athletes/welcome.html", {"form": form})
    with transaction.atomic():
        deleted, _ = invitation.delete()
        if not deleted:
            raise Http404  # another request used the link first
        athlete = form.create(is_admin=invitation.makes_admin)
    login(request, athlete, "django.contrib.auth.backends.ModelBackend")
    return redirect("dashboard")
