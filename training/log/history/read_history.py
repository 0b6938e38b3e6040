"""Reads the history of some exercises: their recent workouts, or else their latest few."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from django.db.models import Exists, F, OuterRef, Q, Window
from django.db.models.functions import DenseRank

from training.athletes.body_weight import WeighIns
from training.athletes.models import Athlete
from training.athletes.revision import kept_until_a_write
from training.common.whole_days import start_of_day
from training.library.catalogue import Catalogue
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
    return {**history, **read_earlier(athlete, catalogue, lacking, before)}


@dataclass
class EarlierTimes:
    """`read_earlier` for one request, which looks for each exercise only once."""

    athlete: Athlete
    catalogue: Catalogue
    before: datetime
    asked: set[str] = field(default_factory=set)
    found: dict[str, Sequence[LastTime]] = field(default_factory=dict)

    def __call__(self, keys: Collection[str]) -> History:
        new, before = frozenset(keys) - self.asked, start_of_day(self.before)
        self.found |= read_earlier(self.athlete, self.catalogue, new, before)
        self.asked.update(keys)
        return {key: self.found[key] for key in keys if key in self.found}


@kept_until_a_write
def read_earlier(
    athlete: Athlete, catalogue: Catalogue, keys: frozenset[str], before: datetime
) -> History:
    """For exercises that the last weeks do not have. It costs more the oftener they were done."""
    if not keys:
        return {}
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
    latest = entries.annotate(age=age).filter(age__lte=EARLIER_WORKOUTS)
    workouts = Workout.objects.filter(pk__in=latest.values("workout_id"))
    unread = WeighIns((), ())  # a last time is weighed against today's body, not that day's
    found = history_of(read_workouts(athlete, catalogue, workouts, unread).workouts)
    return {key: found[key] for key in keys if key in found}
