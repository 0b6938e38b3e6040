"""What an athlete weighed on a given day."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

from django.db.models import QuerySet, Subquery
from django.db.models.functions import Coalesce

from training.athletes.models import Athlete, BodyWeight
from training.athletes.queries import rows_of
from training.common.units import DEFAULT_BODYWEIGHT_KG, to_kg


@dataclass(frozen=True)
class WeighIns:
    days: tuple[date, ...]
    kilograms: tuple[float, ...]

    def on(self, day: date) -> float:
        """The last weigh-in up to that day; the first one stands for all earlier days."""
        if not self.days:
            return DEFAULT_BODYWEIGHT_KG
        return self.kilograms[max(0, bisect_right(self.days, day) - 1)]


def weigh_ins(athlete: Athlete, since: date = date.min) -> WeighIns:
    values = rows_of(_weigh_ins, athlete.pk, since)
    return WeighIns(
        tuple(day for day, _, _ in values), tuple(to_kg(weight, unit) for _, weight, unit in values)
    )


def _weigh_ins(athlete_id: int, since: date) -> QuerySet[BodyWeight, Any]:
    own = BodyWeight.objects.filter(athlete_id=athlete_id)
    in_force = Subquery(own.filter(date__lte=since).values("date")[:1])
    rows = own.filter(date__gte=Coalesce(in_force, since)).order_by("date")
    return rows.values_list("date", "weight", "unit")


def record_body_weight(athlete: Athlete, day: date, weight: Decimal, unit: str) -> None:
    athlete.body_weights.update_or_create(date=day, defaults={"weight": weight, "unit": unit})
