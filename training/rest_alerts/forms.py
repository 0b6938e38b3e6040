import re
from datetime import datetime, timedelta

from django import forms
from django.conf import settings
from django.utils import timezone

from training.common.http import own_path

LONGEST_REST = timedelta(hours=4)  # by then the workout is over


class SubscriptionForm(forms.Form):
    endpoint = forms.CharField(max_length=2000)
    p256dh = forms.RegexField(r"^[A-Za-z0-9_-]{87}\Z")
    auth = forms.RegexField(r"^[A-Za-z0-9_-]{22}\Z")

    def clean_endpoint(self) -> str:
        """The server will post to it, so it must not be an address of the athlete's choosing."""
        endpoint: str = self.cleaned_data["endpoint"]
        if not any(re.fullmatch(f"{origin}/[!-~]+", endpoint) for origin in settings.PUSH_SERVICES):
            raise forms.ValidationError("Freshset does not know this browser's push service.")
        return endpoint


class ReportForm(forms.Form):
    """What a device says when its page is hidden or shown during a rest."""

    number = forms.IntegerField(min_value=1, max_value=2**31 - 1)
    due_at = forms.DateTimeField(required=False)  # by the server's clock
    text = forms.CharField(required=False, max_length=300)
    page = forms.CharField(required=False, max_length=200)

    def clean_due_at(self) -> datetime | None:
        due_at: datetime | None = self.cleaned_data["due_at"]
        if due_at and abs(due_at - timezone.now()) > LONGEST_REST:
            raise forms.ValidationError("That is not the end of a rest.")
        return due_at

    def clean_page(self) -> str:
        return own_path(self.cleaned_data["page"]) or "/"
