"""Sign-up is closed: an admin hands out links, and each creates one athlete."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required, permission_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from config.models import INVITATION_LIFETIME, Invitation
from config.signup.forms import NewAthleteForm
from training.athletes.request import Request
from training.common.http import form_page, posted


@permission_required("config.add_invitation", raise_exception=True)
def invitations(request: Request) -> HttpResponse:
    if request.method == "POST":
        Invitation.objects.create()
        return redirect("invitations")
    context = {
        "invitations": Invitation.objects.usable().order_by("-created_at"),
        "site": settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}",
        "days": INVITATION_LIFETIME.days,
    }
    return render(request, "config/signup/invitations.html", context)


@require_POST
@permission_required("config.delete_invitation", raise_exception=True)
def withdraw(request: Request, pk: int) -> HttpResponse:
    Invitation.objects.filter(pk=pk).delete()
    return redirect("invitations")


@login_not_required
def welcome(request: HttpRequest, token: str) -> HttpResponse:
    invitation = Invitation.objects.usable().filter(token=token).first()
    if invitation is None:
        return _link_is_used(request)
    form = NewAthleteForm(posted(request))
    if not form.is_valid():
        return form_page(request, "config/signup/welcome.html", {"form": form})
    with transaction.atomic():
        deleted, _ = invitation.delete()
        if not deleted:
            return _link_is_used(request)  # by another request, such as a second tap
        athlete = form.create(is_admin=invitation.makes_admin)
    login(request, athlete, "django.contrib.auth.backends.ModelBackend")
    return redirect("first-run")


def _link_is_used(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        messages.warning(
            request, "That link has been used or has expired. If you made your account, log in."
        )
    return redirect("dashboard")
