"""Marks the sets that cannot be true, which then count for nothing until they are reviewed."""

from django.db.models import QuerySet

from training.athletes.models import Athlete
from training.common.units import to_kg
from training.library.lift import Lift
from training.log.models import Entry, Review, Set
from training.log.review.plausibility import is_implausible
from training.log.values import SetFigures

FLAGGED, NONE = Review.FLAGGED.value, Review.NONE.value  # an enum is slow to ask for every set


def review_of(done: SetFigures, lift: Lift | None) -> str:
    weight_kg = to_kg(done.weight or 0, done.unit)
    doubtful = is_implausible(lift, weight_kg, done.reps or 0, done.seconds or 0)
    return FLAGGED if doubtful else NONE


def review_again(entries: QuerySet[Entry], lift: Lift | None) -> None:
    """What is plausible depends on the exercise, so a new mapping judges its sets anew."""
    changed = []
    for done in Set.objects.filter(entry__in=entries).exclude(review=Review.CONFIRMED):
        if (review := review_of(done, lift)) != done.review:
            done.review = review
            changed.append(done)
    Set.objects.bulk_update(changed, ["review"])


def flagged_sets(athlete: Athlete) -> QuerySet[Set]:
    return Set.objects.filter(entry__workout__athlete=athlete, review=Review.FLAGGED)
