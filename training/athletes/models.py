from datetime import date, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.contrib.auth.models import AbstractUser
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

from training.common.formatting import plain
from training.common.units import UNITS


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def validate_time_zone(name: str) -> None:
    if name not in time_zones():
        raise ValidationError(f"“{name}” is not a time zone. Use a name like Europe/Berlin.")


class Athlete(AbstractUser):
    unit = models.CharField(max_length=2, choices=UNITS, default="kg")
    time_zone = models.CharField(max_length=64, default="UTC", validators=[validate_time_zone])
    rest_timer = models.BooleanField("start a rest timer after each set", default=True)
    weekly_sets = models.PositiveSmallIntegerField("target sets per muscle a week", default=10)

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
