"""Ties the names in a log to exercises."""

from django.db import transaction

from training.athletes.models import Athlete
from training.library.catalogue import catalogue_for
from training.library.models import Exercise
from training.log.models import Entry


def match_unmapped_entries() -> None:
    """Tries every unmapped name again, after the library has learned new ones."""
    unmapped = Entry.objects.filter(exercise=None).order_by()
    for athlete in Athlete.objects.filter(pk__in=unmapped.values("workout__athlete")):
        names = catalogue_for(athlete).names
        entries = unmapped.filter(workout__athlete=athlete)
        for name in list(entries.values_list("logged_as", flat=True).distinct()):
            if lift := names.match(name):
                entries.filter(logged_as=name).update(exercise_id=lift.id)


@transaction.atomic
def merge_exercise(duplicate: Exercise, target: Exercise) -> None:
    duplicate.entries.update(exercise=target)
    for name in (duplicate.name, *duplicate.aliases.values_list("name", flat=True)):
        target.aliases.get_or_create(name=name)
    duplicate.aliases.all().delete()
    duplicate.retired = True
    duplicate.save()
