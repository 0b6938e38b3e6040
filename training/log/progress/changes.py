"""What the progress page leads with: records, trends, stalls, and the weeks' totals."""

from datetime import date, datetime, time
from typing import Any

from django.db.models import Q

from training.athletes.models import Athlete
from training.common.units import from_kg, to_kg
from training.library.catalogue import Catalogue
from training.library.lift import OTHER, Lift
from training.log.history.stretch import read_log
from training.log.models import Entry, Set, Workout
from training.log.progress.attempts import ranks_before, read_attempts
from training.log.progress.chart import Chart, draw
from training.log.progress.measures import BODY_WEIGHT, describe
from training.log.progress.periods import WEEK, monday_of
from training.log.progress.trends import LATELY, PERIOD, STALLED_AFTER, Trend, trend_of
from training.log.remedies import Remedies
from training.log.remedy_store import read_remedies

MOST_RECORDS, MAIN_LIFTS, FEWEST_DAYS = 4, 6, 2
EASY_WEEK_FROM = 3  # main lifts that have stalled or fallen
WEEKS = 12
WEIGH_INS = 400


def changes(athlete: Athlete, catalogue: Catalogue) -> dict[str, Any]:
    """Up to the latest workout, so that a break does not empty the page."""
    if not (latest := _latest_workout(athlete)):
        return {}
    end, today, remedies = latest.date, athlete.today(), read_remedies(athlete)
    trends = _trends(athlete, catalogue, latest)
    recent = [
        (t.lift, t.record) for t in trends if t.record and end - t.record.attempt.date < LATELY
    ]
    recent = sorted(recent, key=lambda pair: pair[1].attempt.date, reverse=True)[:MOST_RECORDS]
    sets = Set.objects.select_related("entry__exercise").in_bulk(
        [record.attempt.set_id for _, record in recent]
    )
    main = [trend for trend in trends if len(trend.days) >= FEWEST_DAYS][:MAIN_LIFTS]
    stalled = ((trend, _weeks_stalled(trend, remedies, today)) for trend in trends)
    flagging = sum(
        bool(_weeks_stalled(trend, remedies, today) or trend.has_fallen)
        for trend in main
        if trend.is_current(today) and today - _remedied(trend, remedies) >= STALLED_AFTER
    )
    is_rested = remedies.easy_until and today - remedies.easy_until < LATELY
    return {
        "records": [(lift, best, sets.get(best.attempt.set_id)) for lift, best in recent],
        "main": [(trend, describe(trend.now, athlete.unit)) for trend in main],
        "stalled": [(trend, weeks) for trend, weeks in stalled if weeks],
        "flagging": flagging if flagging >= EASY_WEEK_FROM and not is_rested else 0,
        "last_easy_day": remedies.is_easy(today) and remedies.last_easy_day,
    }


def weeks_stalled(athlete: Athlete, lift: Lift) -> int:
    if lift.category == OTHER or not (latest := _latest_workout(athlete)):
        return 0
    attempts = read_attempts(athlete, [lift], _in_period(latest)).get(lift.id, [])
    trend = trend_of(lift, attempts, to_beat={})  # a stall does not go by older records
    return _weeks_stalled(trend, read_remedies(athlete), athlete.today()) if trend else 0


def _weeks_stalled(trend: Trend, remedies: Remedies, today: date) -> int:
    return trend.weeks_stalled(today, _remedied(trend, remedies))


def _remedied(trend: Trend, remedies: Remedies) -> date:
    start = remedies.fresh_starts.get(trend.lift.slug)
    return start.since if start else date.min


def _latest_workout(athlete: Athlete) -> Workout | None:
    return athlete.workouts.in_log().filter(date__lte=athlete.today()).first()


def _in_period(latest: Workout) -> Q:
    return Q(entry__workout__started_at__range=(latest.started_at - PERIOD, latest.started_at))


def _trends(athlete: Athlete, catalogue: Catalogue, latest: Workout) -> list[Trend]:
    """Of the exercises of the last weeks, the main lifts first."""
    since = latest.date - 2 * LATELY
    entries = Entry.objects.filter(workout__athlete=athlete, workout__date__gte=since)
    ids = entries.exclude(exercise=None).order_by().values_list("exercise", flat=True).distinct()
    lifts = [catalogue.by_id[pk] for pk in ids if catalogue.by_id[pk].category != OTHER]
    to_beat = ranks_before(athlete, latest.started_at - PERIOD, frozenset(lifts))
    attempts = read_attempts(athlete, lifts, _in_period(latest)).items()
    trends = [t for pk, each in attempts if (t := trend_of(catalogue.by_id[pk], each, to_beat[pk]))]
    return sorted(
        trends, key=lambda trend: (not trend.lift.compound, -len(trend.days), trend.lift.name)
    )


def weekly_totals(athlete: Athlete, catalogue: Catalogue) -> dict[str, Any]:
    mondays = [monday_of(athlete.today()) - n * WEEK for n in reversed(range(WEEKS))]
    since, until = (
        datetime.combine(d, time(), athlete.zone) for d in (mondays[0], mondays[-1] + WEEK)
    )
    counts, volumes = dict.fromkeys(mondays, 0.0), dict.fromkeys(mondays, 0.0)
    for workout in read_log(athlete, catalogue, since, until):
        if (monday := monday_of(workout.date)) in counts:
            counts[monday] += workout.is_real
            volumes[monday] += from_kg(
                sum(e.volume_kg for e in workout.entries if e.engaged), athlete.unit
            )
    return (
        {"first": mondays[0], "workouts": _bars(counts), "volume": _bars(volumes)}
        if any(volumes.values())
        else {}
    )


def _bars(by_week: dict[date, float]) -> dict[str, Any]:
    """The mean leaves out this week, which is not over, and any before the first workout."""
    *past, _ = values = list(by_week.values())
    begun = next((past[place:] for place, value in enumerate(past) if value), values[-1:])
    heights = (round(100 * value / (max(values) or 1)) for value in values)
    return {
        "mean": sum(begun) / len(begun),
        "bars": list(zip(by_week, values, heights, strict=True)),
    }


def body_weight_chart(athlete: Athlete) -> Chart | None:
    rows = athlete.body_weights.values_list("date", "weight", "unit")[:WEIGH_INS]
    points = [(day, from_kg(to_kg(weight, unit), athlete.unit)) for day, weight, unit in rows]
    return draw(points[::-1], BODY_WEIGHT) if len(points) > 1 else None
