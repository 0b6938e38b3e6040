"""Ties the names in a log to exercises."""

import json
from collections.abc import Collection, Iterable, Mapping
from types import MappingProxyType

from django.db import transaction
from django.db.models import QuerySet

from training.athletes.models import Athlete
from training.library.catalogue import catalogue_for
from training.library.lift import Lift
from training.library.merged import current_lifts
from training.library.preferences import preferences_of
from training.log.models import Entry, Programme
from training.log.programmes.store import rebuild
from training.log.review.doubtful_sets import review_again


def lifts_named(
    athlete: Athlete, names: Iterable[str], meanings: Mapping[str, str] = MappingProxyType({})
) -> dict[str, Lift]:
    """The athlete's own answer for each name, else what it counts as in their log, else the match.

    `meanings` are fuller names to match by. Unmapped names are left out.
    """
    catalogue = catalogue_for(athlete)
    answers = {
        name.casefold(): catalogue.by_id.get(exercise_id)
        for name, exercise_id in athlete.name_answers.values_list("name", "exercise_id")
    }
    imported = Entry.objects.filter(workout__athlete=athlete, workout__batch__is_sample=False)
    stored = dict(
        imported.exclude(exercise=None).values_list("logged_as", "exercise").order_by().distinct()
    )
    found = {
        name: answers.get(name.casefold())
        or catalogue.by_id.get(stored.get(name, 0))
        or catalogue.names.match(meanings.get(name, name))
        for name in names
    }
    return {name: lift for name, lift in found.items() if lift}


@transaction.atomic
def answer_name(athlete: Athlete, name: str, lift: Lift) -> None:
    """Remembers what a name means, and applies that to every past set."""
    answers = athlete.name_answers
    answers.filter(name__in=_spellings(name, answers.values_list("name", flat=True))).delete()
    answers.create(name=name, exercise_id=lift.id)
    entries = logged_entries(athlete, name)
    if preferences_of(athlete).totals([lift]).get(lift.slug):
        entries.filter(exercise=None).update(weight_is_total=True)
    _map(entries, lift)
    _map_deleted(athlete, name, lift)


def follow_names(athlete: Athlete, entries: Collection[Entry]) -> None:
    """Ties entries that were away from the log to the exercises that they would have today."""
    catalogue = catalogue_for(athlete)
    current = current_lifts(catalogue.lifts)
    unmapped = {entry.logged_as for entry in entries if entry.exercise_id not in catalogue.by_id}
    named = lifts_named(athlete, unmapped) if unmapped else {}
    for entry in entries:
        if then := catalogue.by_id.get(entry.exercise_id or 0) or named.get(entry.logged_as):
            now = current[then.slug]
            entry.exercise_id = now.id
            entry.weight_is_total |= now.implements > then.implements  # as a merge keeps loads


def logged_entries(athlete: Athlete, name: str) -> QuerySet[Entry]:
    """Whatever the name's case."""
    entries = Entry.objects.filter(workout__athlete=athlete)
    names = entries.order_by().values_list("logged_as", flat=True).distinct()
    return entries.filter(logged_as__in=_spellings(name, names))


def _spellings(name: str, names: Iterable[str]) -> list[str]:
    # Not `iexact`, which on SQLite knows only the case of English letters.
    return [each for each in names if each.casefold() == name.casefold()]


def match_unmapped_entries() -> None:
    """Tries every unmapped name again, after the library has learned new ones."""
    unmapped = Entry.objects.filter(exercise=None).order_by()
    for athlete in Athlete.objects.filter(pk__in=unmapped.values("workout__athlete")):
        entries = unmapped.filter(workout__athlete=athlete)
        names = entries.values_list("logged_as", flat=True).distinct()
        for name, lift in lifts_named(athlete, names).items():
            _map(entries.filter(logged_as=name), lift)


def _map(entries: QuerySet[Entry], lift: Lift) -> None:
    review_again(entries, lift)
    affected = list(Programme.objects.filter(workouts__entries__in=entries).distinct())
    entries.update(exercise_id=lift.id)
    rebuild(affected)


def _map_deleted(athlete: Athlete, name: str, lift: Lift) -> None:
    """An answer has no date, so an undo could not tell whether it came after the entry."""
    for deletion in athlete.deletions.all():
        rows = json.loads(deletion.rows)
        entries = (row["fields"] for row in rows if row["model"] == Entry._meta.label_lower)
        if named := [each for each in entries if each["logged_as"].casefold() == name.casefold()]:
            for entry in named:
                entry["exercise"] = lift.id
            deletion.rows = json.dumps(rows)
            deletion.save(update_fields=["rows"])
