"""Joins a duplicate in the library to the exercise that it repeats."""

from django.db import transaction

from training.library.models import Exercise


@transaction.atomic
def merge_exercise(duplicate: Exercise, target: Exercise) -> None:
    duplicate.entries.update(exercise=target)
    duplicate.routine_items.update(exercise=target)
    duplicate.name_answers.update(exercise=target)
    for name in (duplicate.name, *duplicate.aliases.values_list("name", flat=True)):
        target.aliases.get_or_create(name=name)
    duplicate.aliases.all().delete()
    duplicate.retired = True
    duplicate.save()
