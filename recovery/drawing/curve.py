"""The geometry of a muscle's recovery over the coming week. Pure."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, tzinfo

from recovery.algorithm import MuscleRecovery
from recovery.fatigue_model import WINDOW_HOURS

STEP_HOURS = 2
UNITS_PER_HOUR = 2  # the plot is 336 wide and 100 high, one unit per percent


@dataclass(frozen=True)
class Curve:
    """The line and the day marks, in the units of the plot."""

    points: str  # as an SVG polyline takes them
    start_y: int
    midnights: list[tuple[int, str]]  # (x, the weekday that begins there)


def recovery_curve(muscle: MuscleRecovery, zone: tzinfo) -> Curve:
    points = " ".join(
        f"{hours * UNITS_PER_HOUR},{100 - muscle.recovery_after(hours)}"
        for hours in range(0, WINDOW_HOURS + 1, STEP_HOURS)
    )
    today = muscle.at.astimezone(zone).date()
    midnights = []
    for days in range(1, 7):
        midnight = datetime.combine(today + timedelta(days), time(), zone)
        hours = (midnight.astimezone(UTC) - muscle.at) / timedelta(hours=1)
        midnights.append((round(hours * UNITS_PER_HOUR), f"{midnight:%a}"))
    return Curve(points, 100 - muscle.recovery_pct, midnights)
