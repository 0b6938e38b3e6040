"""What an import changes besides workouts, noted so that its undo can take that back.

`ImportBatch.brought` has, by kind and key, the value before the import and the one after it. The
two are equal for what the file also held but found here. No id is used, as an archive changes ids.
"""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib.auth.models import AbstractUser

from training.athletes.models import Athlete
from training.exchange.own_exercise_columns import definition_of
from training.exchange.values import ParsedLog
from training.library.catalogue import catalogue_for
from training.library.lift import Lift
from training.library.models import ExerciseSetting
from training.log.models import ImportBatch
from training.log.review.exercise_uses import delete_unused, uses_of
from training.log.review.names import logged_entries

WEIGH_INS, ANSWERS, EXERCISES, SETTINGS = ("weigh_ins", "answers", "exercises", "settings")
SETTING_FIELDS = {
    field.name: field
    for field in Athlete._meta.concrete_fields
    if field.editable and not field.primary_key and not hasattr(AbstractUser, field.name)
}
# Each column of an exercise's settings is a kind, with exercises for its keys.
EXERCISE_FIELDS = {
    f"exercise_{field.name}": field
    for field in ExerciseSetting._meta.concrete_fields
    if not (field.primary_key or field.is_relation)
}

Values = dict[str, dict[str, Any]]  # by kind and key


@contextmanager
def noting_what_it_brings(batch: ImportBatch, log: ParsedLog) -> Iterator[None]:
    before = _values_of(batch.athlete)
    yield
    held = _keys_in(log, batch)
    held |= {kind: set(before[kind]) for kind in (SETTINGS, *EXERCISE_FIELDS)}  # it relies on them
    batch.brought = {
        kind: {
            key: [before[kind].get(key), value]
            for key, value in values.items()
            if value != before[kind].get(key) or key in held[kind]
        }
        for kind, values in _values_of(batch.athlete).items()
    }
    batch.save(update_fields=["brought"])


@contextmanager
def sparing_what_is_here(athlete: Athlete) -> Iterator[None]:
    """An import that arrives in an archive did not bring what this account had already."""
    here, earlier = _values_of(athlete), list(athlete.imports.values_list("pk", flat=True))
    yield
    for batch in athlete.imports.exclude(pk__in=earlier):
        for kind, changes in (batch.brought or {}).items():
            for key, (_, after) in changes.items():
                if here.get(kind, {}).get(key) == after:
                    changes[key] = [after, after]
        batch.save(update_fields=["brought"])


def take_back(athlete: Athlete, brought: Values, later: list[ImportBatch]) -> None:
    """For when the import's sets are gone. `later` are the imports after it, the earliest first."""
    now = _values_of(athlete)
    mine: Values = {kind: {} for kind in now}  # the values to go back to
    for kind, changes in brought.items():
        for key, (before, after) in changes.items():
            if before == after:
                continue
            if following := _next_change(later, kind, key):
                if following[0] == after:  # or else the lifter changed it in between
                    following[0] = before
            elif now[kind].get(key) == after:
                mine[kind][key] = before
    ImportBatch.objects.bulk_update(later, ["brought"])

    athlete.body_weights.filter(date__in=list(mine[WEIGH_INS])).delete()
    for name in mine[ANSWERS]:
        if not logged_entries(athlete, name).exists():
            athlete.name_answers.filter(name=name).delete()
    _restore_exercise_settings(athlete, mine)
    for lift in catalogue_for(athlete).lifts:
        if lift.is_own and lift.name in mine[EXERCISES] and not _is_used(athlete, lift):
            delete_unused(athlete, lift)
    for name, value in mine[SETTINGS].items():
        setattr(athlete, name, value)
    athlete.save(update_fields=list(mine[SETTINGS]))


def _restore_exercise_settings(athlete: Athlete, values: Values) -> None:
    for key, setting in _exercise_settings(athlete).items():
        if kinds := [kind for kind in EXERCISE_FIELDS if key in values[kind]]:
            for kind in kinds:
                field, value = EXERCISE_FIELDS[kind], values[kind][key]
                setattr(setting, field.name, field.get_default() if value is None else value)
            if _chosen_in(setting):
                setting.save()
            else:
                setting.delete()


def _exercise_settings(athlete: Athlete) -> dict[str, ExerciseSetting]:
    return {
        f"own {each.exercise.name}" if each.exercise.owner_id else each.exercise.slug: each
        for each in athlete.exercise_settings.select_related("exercise")
    }


def _chosen_in(setting: ExerciseSetting) -> dict[str, Any]:
    """By kind, the values that are not the default."""
    return {
        kind: value
        for kind, field in EXERCISE_FIELDS.items()
        if (value := getattr(setting, field.name)) != field.get_default()
    }


def _next_change(later: list[ImportBatch], kind: str, key: str) -> list[Any] | None:
    """That of the first later import that also held this."""
    changes = ((batch.brought or {}).get(kind, {}).get(key) for batch in later)
    return next(filter(None, changes), None)


def _is_used(athlete: Athlete, lift: Lift) -> bool:
    return (
        bool(uses_of(athlete, lift))
        or athlete.name_answers.filter(exercise=lift.id).exists()
        or athlete.exercise_settings.filter(exercise=lift.id).exists()
    )


def _values_of(athlete: Athlete) -> Values:
    weigh_ins = athlete.body_weights.values_list("date", "weight", "unit")
    of_exercises: Values = {kind: {} for kind in EXERCISE_FIELDS}
    for key, setting in _exercise_settings(athlete).items():
        for kind, value in _chosen_in(setting).items():
            of_exercises[kind][key] = value
    return of_exercises | {
        WEIGH_INS: {day.isoformat(): f"{weight} {unit}" for day, weight, unit in weigh_ins},
        ANSWERS: dict(athlete.name_answers.values_list("name", "exercise__name")),
        EXERCISES: {
            lift.name: _digest(lift) for lift in catalogue_for(athlete).lifts if lift.is_own
        },
        SETTINGS: dict(Athlete.objects.values(*SETTING_FIELDS).get(pk=athlete.pk)),
    }


def _digest(lift: Lift) -> str:
    return hashlib.sha256(repr((*definition_of(lift), lift.retired)).encode()).hexdigest()[:16]


def _keys_in(log: ParsedLog, batch: ImportBatch) -> dict[str, set[str]]:
    names = {entry.name.casefold() for workout in log.workouts for entry in workout.entries}
    chosen = {e.chosen.name for workout in log.workouts for e in workout.entries if e.chosen}
    answers = batch.athlete.name_answers.values_list("name", "exercise__name")
    meant = {name: exercise for name, exercise in answers if name.casefold() in names}
    return {
        WEIGH_INS: {day.isoformat() for day in log.weigh_ins},
        ANSWERS: set(meant),
        EXERCISES: chosen | set(meant.values()),
    }
