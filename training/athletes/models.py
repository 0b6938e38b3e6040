from datetime import date, datetime
from functools import cache
from typing import ClassVar
from uuid import uuid4
from zoneinfo import ZoneInfo, available_timezones

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

from training.common.formatting import plain
from training.common.units import DUMBBELLS, UNITS


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def validate_time_zone(name: str) -> None:
    if name not in time_zones():
        raise ValidationError(f"“{name}” is not a time zone. Use a name like Europe/Berlin.")


class AthleteManager(UserManager["Athlete"]):
    def named(self, name: str) -> "list[Athlete]":
        """In any case, unless one has that very spelling: the first release let Bea and bea in."""
        if exact := list(self.filter(username=name)):
            return exact
        # Not `iexact`, which on SQLite knows only the case of English letters.
        names = self.values_list("username", flat=True)
        return list(self.filter(username__in=[n for n in names if n.casefold() == name.casefold()]))

    def get_by_natural_key(self, username: str | None) -> "Athlete":
        match self.named(username or ""):
            case [athlete]:
                return athlete
        raise self.model.DoesNotExist


class Athlete(AbstractUser):
    unit = models.CharField(max_length=2, choices=UNITS, default="kg")
    time_zone = models.CharField(max_length=64, default="UTC", validators=[validate_time_zone])
    # Until the athlete says, each exercise is entered as it was last time.
    dumbbells = models.CharField(max_length=4, choices=DUMBBELLS, blank=True)
    rest_timer = models.BooleanField("start a rest timer after each set", default=True)
    weekly_sets = models.PositiveSmallIntegerField("target sets per muscle a week", default=10)
    week_answers = models.JSONField(null=True, blank=True, editable=False)  # see log/week_targets
    # The start of the last workout before the rotation began. Only later ones move it on.
    rotation_after = models.DateTimeField(null=True, blank=True, editable=False)
    data_revision = models.UUIDField(default=uuid4, editable=False)  # see revision.py
    history_revision = models.UUIDField(default=uuid4, editable=False)
    settings_revision = models.UUIDField(default=uuid4, editable=False)

    objects: ClassVar[AthleteManager] = AthleteManager()

    class Meta:
        constraints = [
            models.CheckConstraint(condition=models.Q(unit__in=list(UNITS)), name="athlete_unit")
        ]

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def device_key(self) -> str:
        """Names the account on a phone. Unlike an id, no other installation has the same one."""
        return f"{self.pk}-{self.date_joined.timestamp():.0f}"

    def date_of(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    def today(self) -> date:
        return self.date_of(timezone.now())


class BodyWeight(models.Model):
    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="body_weights")
    date = models.DateField()
    weight = models.DecimalField(max_digits=6, decimal_places=2)
    unit = models.CharField(max_length=2, choices=UNITS)

    class Meta:
        ordering = ["-date"]
        constraints = [
            models.UniqueConstraint(fields=["athlete", "date"], name="one_body_weight_a_day"),
            models.CheckConstraint(
                condition=models.Q(weight__gt=0, unit__in=list(UNITS)), name="body_weight_valid"
            ),
        ]

    def __str__(self) -> str:
        return f"{plain(self.weight)} {self.unit}"


class ApiToken(models.Model):
    """Lets a program use the API as its athlete."""

    athlete = models.ForeignKey(Athlete, models.CASCADE, related_name="api_tokens")
    name = models.CharField("what it is for", max_length=60)
    digest = models.CharField(max_length=64, unique=True)  # the token itself is never stored
    is_read_only = models.BooleanField("read only: it cannot change the log", default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name
