import secrets
from datetime import datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format

from training.athletes.models import Athlete

INVITATION_LIFETIME = timedelta(days=7)


def new_token() -> str:
    return secrets.token_urlsafe(24)


class Invitations(models.Manager["Invitation"]):
    def usable(self) -> models.QuerySet["Invitation"]:
        """Until there is an athlete, only the first run's link; from then on, only the others."""
        if not Athlete.objects.exists():
            return self.filter(makes_admin=True)
        return self.filter(makes_admin=False, created_at__gt=timezone.now() - INVITATION_LIFETIME)


class Invitation(models.Model):
    """A link that creates one athlete. Using it deletes it."""

    token = models.CharField(max_length=64, unique=True, default=new_token, editable=False)
    makes_admin = models.BooleanField(default=False, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = Invitations()

    def __str__(self) -> str:
        return f"Invitation of {date_format(self.created_at, 'd M Y')}"

    def get_absolute_url(self) -> str:
        return reverse("welcome", args=[self.token])

    @property
    def expires_at(self) -> datetime:
        return self.created_at + INVITATION_LIFETIME
