"""What an athlete weighed on a given day."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from training.athletes.models import Athlete
from training.athletes.revision import SETTINGS, kept_by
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


@kept_by(SETTINGS)
def weigh_ins(athlete: Athlete) -> WeighIns:
    rows = athlete.body_weights.order_by("date").values_list("date", "weight", "unit", named=True)
    return WeighIns(
        tuple(row.date for row in rows), tuple(to_kg(row.weight, row.unit) for row in rows)
    )


def record_body_weight(athlete: Athlete, day: date, weight: Decimal, unit: str) -> None:
    athlete.body_weights.update_or_create(date=day, defaults={"weight": weight, "unit": unit})
