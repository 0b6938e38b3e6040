"""Reads the sets that progress is judged by."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import cache

from django.db.models import FloatField, Max, Q
from django.db.models.functions import Cast

from training.athletes.body_weight import weigh_ins
from training.athletes.models import Athlete
from training.common.units import to_kg
from training.library.lift import Lift
from training.log.history.kept_history import kept_history
from training.log.models import Entry, Review, Set
from training.log.progress.measures import Rank, Score, scores_of
from training.log.progress.records import Attempt, best_ranks
from training.log.values import LoggedEntry, LoggedSet


def read_attempts(
    athlete: Athlete, lifts: Iterable[Lift], only: Q | None = None
) -> dict[int, list[Attempt]]:
    """By exercise id, its working sets, oldest first."""
    by_id = {lift.id: lift for lift in lifts}
    sets = (
        Set.objects.counted()
        .working()
        .filter(entry__workout__athlete=athlete, entry__exercise__in=by_id)
    )
    if only:
        sets = sets.filter(only)
    rows = sets.order_by(
        "entry__workout__started_at", "entry__workout_id", "entry__position", "entry_id", "position"
    ).values_list(
        "id",
        "entry__workout_id",
        "entry__workout__date",
        "entry__workout__is_easy",
        "entry__exercise_id",
        "entry__bodyweight_included",
        "entry__weight_is_total",
        Cast("weight", FloatField()),
        "unit",
        "reps",
        "seconds",
        Cast("metres", FloatField()),
    )
    body_on = cache(weigh_ins(athlete).on)
    scores_for = cache(_scores)  # a log repeats the same few sets for years
    attempts = defaultdict(list)
    for pk, workout_id, day, is_easy, exercise_id, *figures, reps, seconds, metres in rows:
        scores = scores_for(by_id[exercise_id], body_on(day), *figures, reps, seconds, metres)
        attempts[exercise_id].append(Attempt(pk, workout_id, day, scores, reps or 0, bool(is_easy)))
    return dict(attempts)


def attempts_of(entry: Entry, lift: Lift, bodyweight_kg: float) -> Iterator[Attempt]:
    """As `read_attempts`, for an entry whose sets are already in memory."""
    workout, conventions = entry.workout, (entry.bodyweight_included, entry.weight_is_total)
    for done in entry.sets.all():
        if done.logged.is_working and done.review != Review.FLAGGED:
            weight, metres = float(done.weight or 0), float(done.metres or 0)
            scores = _scores(
                lift,
                bodyweight_kg,
                *conventions,
                weight,
                done.unit,
                done.reps,
                done.seconds,
                metres,
            )
            yield Attempt(
                done.pk, workout.pk, workout.date, scores, done.reps or 0, bool(workout.is_easy)
            )


@kept_history
def ranks_before(
    athlete: Athlete, moment: datetime, lifts: frozenset[Lift]
) -> dict[int, dict[str, Rank]]:
    """By exercise id and then by measure, what a set has to beat to be a record."""
    earlier = Q(entry__workout__started_at__lt=moment)
    # Where the body's weight on the day plays no part, only each rep count's heaviest can be best.
    loaded = {lift.id: lift for lift in lifts if lift.loading == "weight"}
    heaviest = (
        Set.objects.counted()
        .working()
        .filter(earlier, entry__workout__athlete=athlete, entry__exercise__in=loaded)
        .values_list("entry__exercise_id", "entry__weight_is_total", "unit", "reps", "seconds")
        .annotate(heaviest=Cast(Max("weight"), FloatField()), far=Cast(Max("metres"), FloatField()))
        .order_by()
    )
    ranks: dict[int, dict[str, Rank]] = {lift.id: {} for lift in lifts}
    for pk, is_total, unit, reps, seconds, weight, metres in heaviest:
        for score in _scores(loaded[pk], 0, False, is_total, weight, unit, reps, seconds, metres):
            ranks[pk][score.measure.slug] = max(score.rank, ranks[pk].get(score.measure.slug, ()))
    others = read_attempts(athlete, (lift for lift in lifts if lift.id not in loaded), earlier)
    return ranks | {pk: best_ranks(attempts) for pk, attempts in others.items()}


def _scores(
    lift: Lift,
    bodyweight_kg: float,
    bodyweight_included: bool,
    weight_is_total: bool,
    weight: float | None,
    unit: str,
    reps: int | None,
    seconds: int | None,
    metres: float | None,
) -> tuple[Score, ...]:
    done = LoggedSet(to_kg(weight or 0, unit), reps or 0, seconds or 0)
    entry = LoggedEntry("", lift, (), bodyweight_kg, bodyweight_included, weight_is_total)
    return scores_of(entry, done, metres or 0)
