"""Stores whether an athlete counts one dumbbell or both, and reads their past sets that way."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

from django.db.models import QuerySet

from training.athletes.models import Athlete
from training.common.units import BOTH, ONE
from training.library.catalogue import catalogue_for
from training.log.lock import writing_log
from training.log.models import Entry, Set
from training.log.review.dumbbell_habit import DumbbellQuestion, Habit, TopSet, dumbbell_question

OUR_OWN_SOURCE = "Freshset"  # its export states what each weight is of
ENTRIES_AT_ONCE = 500


def pair_entries(athlete: Athlete) -> QuerySet[Entry]:
    """Those of exercises that take a pair, without the sample history's."""
    entries = Entry.objects.filter(workout__athlete=athlete, exercise__implements__gt=1)
    return entries.exclude(workout__batch__is_sample=True)


def open_question(athlete: Athlete) -> DumbbellQuestion | None:
    """For an athlete whose log was imported before an import asked this."""
    imported = pair_entries(athlete).filter(workout__batch__isnull=False)
    if athlete.dumbbells or not imported.exclude(workout__batch__source=OUR_OWN_SOURCE).exists():
        return None
    return dumbbell_question(list(_top_sets(athlete)))


def _top_sets(athlete: Athlete) -> Iterable[TopSet]:
    lifts = catalogue_for(athlete).by_id
    sets = Set.objects.counted().filter(
        entry__workout__athlete=athlete, entry__exercise__isnull=False, weight__gt=0, reps__gt=0
    )
    rows = sets.order_by("entry_id", "-weight").values_list(
        "entry_id", "entry__workout__date", "entry__exercise_id", "weight", "unit", "reps"
    )
    for _, of_entry in groupby(rows, itemgetter(0)):
        _, day, exercise_id, weight, unit, reps = next(of_entry)
        if weight and reps:
            yield TopSet(day, lifts[exercise_id], weight, unit, reps)


def adopt_habit(athlete: Athlete, habit: Habit) -> None:
    """Makes the way that it ended the athlete's setting."""
    athlete.dumbbells = habit.latest
    athlete.save(update_fields=["dumbbells"])
    for lift in habit.latest_exceptions:
        athlete.exercise_settings.update_or_create(
            exercise_id=lift.id, defaults={"dumbbells": ONE if habit.latest == BOTH else BOTH}
        )


def reread_log(athlete: Athlete, habit: Habit) -> None:
    """No figure changes, only what it is the weight of. The athlete's own exceptions come first."""
    lifts = catalogue_for(athlete).by_id
    with writing_log(athlete):
        said = dict(athlete.exercise_settings.values_list("exercise_id", "dumbbells"))
        changed = []
        for entry in pair_entries(athlete).select_related("workout"):
            lift = lifts[entry.exercise_id or 0]
            meant = Habit.always(said[lift.id]) if said.get(lift.id) else habit
            if entry.weight_is_total != meant.counts_both(lift, entry.workout.date):
                entry.weight_is_total = not entry.weight_is_total
                changed.append(entry)
        Entry.objects.bulk_update(changed, ["weight_is_total"], batch_size=ENTRIES_AT_ONCE)
        adopt_habit(athlete, habit)
