"""Writes all that an athlete owns into an archive."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Q, QuerySet

from training.athletes.models import Athlete
from training.exchange.archive.container import Record, pack
from training.exchange.archive.stored_rows import Row, read_rows
from training.exchange.archive.tables import LIBRARY_EXERCISES, TABLES, Table, may_be_omitted
from training.library.models import Exercise
from training.log.lock import writing_log
from training.log.models import Entry, RoutineItem
from training.log.programmes.text_file import read_definition

# What the file calls each row that others refer to: by model, then by this server's key.
Names = dict[Any, dict[int, int | str]]


def export_account(athlete: Athlete) -> bytes:
    with writing_log(athlete):  # so that no write falls between two tables
        return pack(_records(athlete))


def _records(athlete: Athlete) -> Iterator[tuple[str, Record]]:
    visible = Exercise.objects.filter(Q(owner=None) | Q(owner=athlete))
    names: Names = {Exercise: dict(visible.values_list("pk", "slug"))}
    for table in TABLES:
        query = _library_in_use(athlete) if table is LIBRARY_EXERCISES else table.rows_of(athlete)
        for number, row in enumerate(read_rows(table, query), 1):
            record = _record(table, row, names)
            if table.is_numbered:
                names.setdefault(table.model, {})[row["pk"]] = number
                record = {"id": number} | record
            yield table.name, record


def _record(table: Table, row: Row, names: Names) -> Record:
    record = {}
    for name, field in table.columns.items():
        value = row[name]
        if may_be_omitted(field) and value == (None if field.null else ""):
            continue
        record[name] = names[field.related_model][value] if field.related_model in names else value
    for part in table.parts:
        record[part.name] = [_record(part, each, names) for each in row[part.name]]
    return record


def _library_in_use(athlete: Athlete) -> QuerySet[Exercise]:
    texts = athlete.programmes.values_list("text", flat=True)
    in_use = (
        Q(slug__in={slug for text in texts for slug in read_definition(text).exercises})
        | Q(pk__in=Entry.objects.filter(workout__athlete=athlete).values("exercise"))
        | Q(pk__in=RoutineItem.objects.filter(routine__athlete=athlete).values("exercise"))
        | Q(pk__in=athlete.exercise_settings.values("exercise"))
        | Q(pk__in=athlete.name_answers.values("exercise"))
    )
    return Exercise.objects.filter(in_use, owner=None).order_by("slug")
