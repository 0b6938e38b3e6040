import secrets

from django.db import models
from django.urls import reverse


def new_token() -> str:
    return secrets.token_urlsafe(24)


class Invitation(models.Model):
    """A link that creates one athlete. Using it deletes it."""

    token = models.CharField(max_length=64, unique=True, default=new_token, editable=False)
    makes_admin = models.BooleanField(default=False, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Invitation of {self.created_at:%d %b %Y}"

    def get_absolute_url(self) -> str:
        return reverse("welcome", args=[self.token])
