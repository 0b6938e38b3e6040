"""What the three parts of the progress page show."""

from collections import defaultdict
from datetime import date, datetime, time, timedelta
from typing import Any

from django.db.models import Count, Exists, Max, OuterRef

from training.athletes.models import Athlete
from training.library.catalogue import Catalogue
from training.log.history.stretch import read_log
from training.log.models import Entry, Set
from training.log.progress.periods import WEEK, monday_of, month_after, muscle_weeks, weeks_of_month
from training.log.week_targets import targets_of

EARLIER_WEEKS = 3  # as many columns as fit on a phone
ZONE_MARGIN = timedelta(days=2)  # a workout keeps its date when the athlete changes time zone


def weekly_sets(athlete: Athlete, catalogue: Catalogue, day: date) -> dict[str, Any]:
    monday = monday_of(day)
    mondays = [monday - n * WEEK for n in range(EARLIER_WEEKS, -1, -1)]
    since, until = (datetime.combine(d, time(), athlete.zone) for d in (mondays[0], monday + WEEK))
    workouts = read_log(athlete, catalogue, since - ZONE_MARGIN, until + ZONE_MARGIN)
    muscles = muscle_weeks(workouts, mondays, targets_of(athlete))
    return {
        "monday": monday,
        "earlier": mondays[:-1],
        "previous": monday - WEEK,
        "next": monday + WEEK if monday + WEEK <= athlete.today() else None,
        "muscles": muscles,
        "percents": {muscle.slug: muscle.percent for muscle in muscles},
        "is_empty": not any(muscle.sets for muscle in muscles),
        "has_figures": any(muscle.sets or any(muscle.earlier) for muscle in muscles),
        "trained_before": _last_day_before(athlete, monday),
    }


def calendar(athlete: Athlete, day: date) -> dict[str, Any]:
    first, following = day.replace(day=1), month_after(day)
    workouts = athlete.workouts.in_log().filter(date__gte=first, date__lt=following).reverse()
    by_day = defaultdict(list)
    for workout in workouts:
        by_day[workout.date].append(workout)
    return {
        "first": first,
        "previous": first - timedelta(1),
        "next": following if following <= athlete.today() else None,
        "weeks": [[(d, by_day[d] if d else []) for d in week] for week in weeks_of_month(first)],
        "count": len(workouts),
        "trained_before": _last_day_before(athlete, first),
    }


def exercises_done(athlete: Athlete) -> list[dict[str, Any]]:
    """The most recent first."""
    counted = Set.objects.counted().filter(entry=OuterRef("pk"))
    entries = Entry.objects.filter(Exists(counted), workout__athlete=athlete).exclude(exercise=None)
    exercises = entries.values("exercise__slug", "exercise__name").annotate(
        last=Max("workout__date"), times=Count("workout", distinct=True)
    )
    return [dict(row) for row in exercises.order_by("-last", "exercise__name")]


def _last_day_before(athlete: Athlete, day: date) -> date | None:
    return athlete.workouts.in_log().filter(date__lt=day).values_list("date", flat=True).first()
