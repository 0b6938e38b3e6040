from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import models


class Subscription(models.Model):
    """A device that has the rest alert switched on, and the one alert that it is waiting for."""

    athlete = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # Logging out deletes the session, and so does another athlete's login in the same browser.
    session = models.OneToOneField(Session, models.CASCADE, related_name="+")

    # The browser makes these three: where to post a message, and the keys that encrypt it.
    endpoint = models.CharField(max_length=2000)
    p256dh = models.CharField(max_length=87)
    auth = models.CharField(max_length=22)

    report_number = models.PositiveIntegerField(default=0)  # of the device's latest report
    due_at = models.DateTimeField(null=True)  # None while no alert is waiting
    text = models.TextField(blank=True)
    page = models.TextField(blank=True)  # what a tap on the alert opens

    def __str__(self) -> str:
        return f"A device of {self.athlete}"
