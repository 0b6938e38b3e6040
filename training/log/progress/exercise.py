"""What the progress page of one exercise shows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef

from training.athletes.models import Athlete
from training.library.lift import Lift
from training.log.models import Entry, Set
from training.log.progress.chart import Chart, draw
from training.log.progress.measures import VOLUME, WEIGHT, Measure, basis, describe, shown
from training.log.progress.records import Attempt, Best, record_of, records_broken, usual_measure
from training.log.progress.trends import best_lately

ENTRIES_PER_PAGE = 10
MOST_REPS_LISTED = 20
SPANS = {"3m": "3 months", "1y": "Year", "all": "All"}
SPAN_DAYS = {"3m": 92, "1y": 366}


def trend(
    athlete: Athlete, lift: Lift, bests: dict[Measure, list[Best]], slug: str, span: str
) -> dict[str, Any] | None:
    if not bests:
        return None
    measure = next((each for each in bests if each.slug == slug), usual_measure(bests))
    since = athlete.today() - timedelta(SPAN_DAYS[span]) if span in SPAN_DAYS else date.min
    days = [best for best in bests[measure] if best.attempt.date >= since]
    latest = best_lately(bests[measure])
    return {
        "measure": measure,
        "measures": list(bests),
        "basis": basis(measure, lift),
        "span": span if span in SPANS else "all",
        "spans": SPANS,
        "chart": _chart(days, measure, athlete.unit) if days else None,
        "first": describe(days[0].score, athlete.unit) if days else "",
        "latest": describe(latest.score, athlete.unit),
        "latest_on": latest.attempt.date,
    }


def standing_records(
    athlete: Athlete, lift: Lift, bests: dict[Measure, list[Best]]
) -> list[dict[str, Any]]:
    records = {measure: record_of(days) for measure, days in bests.items()}
    ids = [record.attempt.set_id for record in records.values()]
    sets = Set.objects.select_related("entry__exercise").in_bulk(ids)
    return [
        {
            "name": measure.name,
            "basis": basis(measure, lift),
            "figure": describe(record.score, athlete.unit),
            "date": record.attempt.date,
            "set": sets[record.attempt.set_id],
        }
        for measure, record in records.items()
        if record.attempt.set_id in sets  # unless it was deleted this instant
    ]


def best_by_reps(attempts: Sequence[Attempt], unit: str) -> list[tuple[int, str, date]]:
    """The heaviest set of each rep count, but for those that a longer set has beaten."""
    bests: dict[int, Best] = {}
    for best, reps in _weighed_sets(attempts):
        if reps <= MOST_REPS_LISTED and (
            reps not in bests or best.score.rank > bests[reps].score.rank
        ):
            bests[reps] = best
    return [
        (reps, describe(best.score, unit), best.attempt.date)
        for reps, best in sorted(bests.items())
        if all(best.score.value >= bests[more].score.value for more in bests if more > reps)
    ]


def volume_chart(attempts: Sequence[Attempt], unit: str) -> Chart | None:
    """Weight times reps, for each day."""
    days = defaultdict[date, float](float)
    for best, reps in _weighed_sets(attempts):
        days[best.attempt.date] += shown(VOLUME, best.score.value, unit) * reps
    return draw(sorted(days.items()), VOLUME) if len(days) > 1 else None


def _weighed_sets(attempts: Sequence[Attempt]) -> Iterator[tuple[Best, int]]:
    for attempt in attempts:
        for score in attempt.scores:
            if score.measure is WEIGHT and attempt.reps:
                yield Best(attempt, score), attempt.reps


def history(
    athlete: Athlete, lift: Lift, attempts: Sequence[Attempt], number: str | None
) -> dict[str, Any]:
    has_sets = Exists(Set.objects.filter(entry=OuterRef("pk")))
    entries = (
        Entry.objects.filter(has_sets, workout__athlete=athlete, exercise=lift.id)
        .select_related("workout", "exercise")
        .prefetch_related("sets")
        .order_by("-workout__started_at", "-workout_id", "position", "id")
    )
    return {
        "page": Paginator(entries, ENTRIES_PER_PAGE).get_page(number),
        "record_ids": records_broken(attempts).keys(),
    }


def _chart(days: Sequence[Best], measure: Measure, unit: str) -> Chart:
    return draw([(d.attempt.date, shown(measure, d.score.value, unit)) for d in days], measure)
