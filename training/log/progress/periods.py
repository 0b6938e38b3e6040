"""Weeks and months of the athlete's calendar. Pure."""

from calendar import Calendar
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from training.library.muscles import MUSCLES
from training.log.history.weekly_sets import sets_by_muscle
from training.log.values import LoggedWorkout
from training.log.week_answers import LEAST_THAT_SHOWS

EARLIEST = date(1900, 1, 1)  # a Monday; keeps date arithmetic clear of the year 1
WEEK = timedelta(weeks=1)


@dataclass(frozen=True)
class MuscleWeeks:
    slug: str
    name: str
    earlier: list[float]  # oldest first
    sets: float
    target: int  # 0 for a muscle that has none

    @property
    def percent(self) -> int:
        """Of the target, at most 100. A muscle without one still shows that it was trained."""
        return min(100, int(100 * self.sets / (self.target or LEAST_THAT_SHOWS)))


def day_asked(text: str, today: date) -> date:
    """The day that a URL names, or today if it names none that could be in a log."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return today
    return day if EARLIEST <= day <= today else today


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def month_after(day: date) -> date:
    return (day.replace(day=1) + timedelta(31)).replace(day=1)


def weeks_of_month(month: date) -> list[list[date | None]]:
    """Monday to Sunday, with None for the days of other months."""
    weeks = Calendar().monthdatescalendar(month.year, month.month)
    return [[day if day.month == month.month else None for day in week] for week in weeks]


def muscle_weeks(
    workouts: Sequence[LoggedWorkout],
    mondays: Sequence[date],
    targets: Mapping[str, tuple[int, int]],
) -> list[MuscleWeeks]:
    """The last of the weeks is the one held against the targets."""
    *earlier, last = (
        sets_by_muscle(workout for workout in workouts if monday_of(workout.date) == monday)
        for monday in mondays
    )
    return [
        MuscleWeeks(slug, name, [week[slug] for week in earlier], last[slug], targets[slug][0])
        for slug, name in MUSCLES.items()
    ]
