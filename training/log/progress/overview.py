"""What the three parts of the progress page show."""

from collections import defaultdict
from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple

from django.db.models import Count, Exists, Max, OuterRef, QuerySet

from training.athletes.models import Athlete
from training.common.whole_days import start_of_yesterday
from training.library.catalogue import Catalogue
from training.library.lift import Lift
from training.log.history.kept_history import kept_history
from training.log.history.stretch import read_log
from training.log.models import Entry, Set, Workout
from training.log.progress.periods import WEEK, monday_of, month_after, muscle_weeks, weeks_of_month
from training.log.week_targets import targets_of

EARLIER_WEEKS = 3  # as many columns as fit on a phone
ZONE_MARGIN = timedelta(days=2)  # a workout keeps its date when the athlete changes time zone


class Done(NamedTuple):
    lift: Lift
    last: date
    times: int  # in workouts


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


def exercises_done(athlete: Athlete, catalogue: Catalogue, today: date) -> list[Done]:
    """The most recent first."""
    moment = start_of_yesterday(datetime.combine(today, time(), athlete.zone))
    lately = _counts(athlete.workouts.filter(started_at__gte=moment))
    found: dict[int, Done] = {}
    for pk, last, times in (*_counts_before(athlete, moment), *lately):
        earlier = found.get(pk) or Done(catalogue.by_id[pk], last, 0)
        found[pk] = Done(earlier.lift, max(earlier.last, last), earlier.times + times)
    return sorted(found.values(), key=lambda done: (today - done.last, done.lift.name))


@kept_history
def _counts_before(athlete: Athlete, moment: datetime) -> list[tuple[int, date, int]]:
    return _counts(athlete.workouts.filter(started_at__lt=moment))


def _counts(workouts: QuerySet[Workout]) -> list[tuple[int, date, int]]:
    """For each exercise in them: its id, its last date, and how many of them have it."""
    counted = Set.objects.counted().filter(entry=OuterRef("pk"))
    entries = Entry.objects.filter(Exists(counted), workout__in=workouts).exclude(exercise=None)
    by_exercise = entries.order_by().values_list("exercise")
    return list(by_exercise.annotate(Max("workout__date"), Count("workout", distinct=True)))


def _last_day_before(athlete: Athlete, day: date) -> date | None:
    return athlete.workouts.in_log().filter(date__lt=day).values_list("date", flat=True).first()
