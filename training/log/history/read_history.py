"""Reads the history of some exercises: their recent workouts, or else their latest few."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from django.db.models import Exists, F, OuterRef, Q, Window
from django.db.models.functions import DenseRank

from training.athletes.models import Athlete
from training.library.catalogue import Catalogue
from training.log.history.kept_history import kept_history
from training.log.history.last_time import History, history_of
from training.log.history.stretch import read_log, read_workouts
from training.log.models import Entry, Set, Workout
from training.log.values import LOOKBACK, LastTime

EARLIER_WORKOUTS = 3  # enough to tell an exercise's usual reps after a long break


def read_history(
    athlete: Athlete, catalogue: Catalogue, keys: Collection[str], before: datetime
) -> History:
    """`keys` are slugs of exercises, or names that are still unmapped."""
    recent = read_log(athlete, catalogue, before - LOOKBACK, before) if keys else ()
    history = history_of(workout for workout in recent if workout.started_at < before)
    lacking = frozenset(keys).difference(history)
    return {**history, **read_earlier(athlete, before, catalogue, lacking)} if lacking else history


@dataclass
class EarlierTimes:
    """`read_earlier` for one request, which looks for each exercise only once."""

    athlete: Athlete
    catalogue: Catalogue
    before: datetime
    asked: set[str] = field(default_factory=set)
    found: dict[str, Sequence[LastTime]] = field(default_factory=dict)

    def __call__(self, keys: Collection[str]) -> History:
        if new := frozenset(keys) - self.asked:
            self.found |= read_earlier(self.athlete, self.before, self.catalogue, new)
        self.asked.update(keys)
        return {key: self.found[key] for key in keys if key in self.found}


@kept_history
def read_earlier(
    athlete: Athlete, before: datetime, catalogue: Catalogue, keys: frozenset[str]
) -> History:
    """For exercises that the last weeks do not have. It costs more the oftener they were done."""
    ids = [catalogue.by_slug[key].id for key in keys if key in catalogue.by_slug]
    names = [key for key in keys if key not in catalogue.by_slug]
    entries = Entry.objects.filter(
        Q(exercise__in=ids) | Q(exercise=None, logged_as__in=names),
        Exists(Set.objects.counted().filter(entry=OuterRef("pk"))),
        # Not a join, with which SQLite would walk through the athlete's whole log.
        Exists(athlete.workouts.filter(pk=OuterRef("workout_id"), started_at__lt=before)),
    )
    age = Window(
        DenseRank(),
        partition_by=[F("exercise"), F("logged_as")],
        order_by="-workout__started_at",
    )
    latest = entries.annotate(age=age).filter(age__lte=EARLIER_WORKOUTS).order_by()
    workout_ids = dict(latest.values_list("pk", "workout_id"))  # by entry
    workouts = Workout.objects.filter(pk__in=set(workout_ids.values()))
    return history_of(read_workouts(athlete, catalogue, workouts, workout_ids.keys()).workouts)
