"""Adds what an archive holds to an account: all of it, or nothing."""

from collections.abc import Callable, Collection, Hashable, Iterable
from contextlib import nullcontext
from itertools import groupby
from operator import itemgetter

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, transaction
from django.db.models import QuerySet

from training.athletes.models import Athlete
from training.equipment.gyms import switch_to
from training.exchange.archive import add_exercises, add_log, add_plans, new_account, tables
from training.exchange.archive.checked_archive import CheckedArchive, checked_archive
from training.exchange.archive.container import Damaged
from training.exchange.archive.destination import Destination, Present
from training.exchange.archive.placeholders import remove_placeholders
from training.exchange.archive.report import Report
from training.exchange.archive.stored_rows import Row, contents, in_batches
from training.exchange.brought import sparing_what_is_here
from training.exchange.garbage import collecting_seldom
from training.library.catalogue import catalogue_for
from training.log.lock import writing_log
from training.log.models import Entry
from training.log.programmes.store import rebuild
from training.log.programmes.text_file import BadProgramme
from training.log.review.names import answer_name

Identity = Callable[[Row], Hashable]

# Of the tables that nothing refers to: what makes a row the same as one that is here already.
IDENTITIES: dict[tables.Table, Identity] = {
    tables.REMEDIES: lambda row: "the only one",
    tables.RECOVERY_SETTINGS: lambda row: "the only one",
    tables.WEIGH_INS: itemgetter("date"),
    tables.FEELINGS: itemgetter("at", "muscle"),
    tables.ACTIVITIES: itemgetter("at", "sport"),
    tables.EXERCISE_SETTINGS: itemgetter("exercise"),
    tables.NAME_ANSWERS: lambda row: row["name"].casefold(),
}
ADDERS: dict[tables.Table, Callable[[Destination, Iterable[Row]], None]] = {
    tables.EXERCISES: add_exercises.add_own_exercises,
    tables.LIBRARY_EXERCISES: add_exercises.add_library_exercises,
    tables.GYMS: add_plans.add_gyms,
    tables.ROUTINES: add_plans.add_routines,
    tables.PROGRAMMES: add_plans.add_programmes,
    tables.IMPORTS: add_log.add_imports,
    tables.WORKOUTS: add_log.add_workouts,
    tables.IMPORT_KEYS: add_log.add_import_keys,
}


def import_account(athlete: Athlete, data: bytes, take: Collection[str] = ()) -> Report:
    """Raises RefusedFile, and has then changed nothing.

    Where the two differ, the archive's version is taken if `take` has the key of that
    `Difference`, the name of its table, or "all".
    """
    with checked_archive(data) as archive:
        report = _import_or_refuse(athlete, archive, take)
    athlete.refresh_from_db()
    return report


def preview_import(athlete: Athlete, data: bytes) -> Report:
    """The real import, rolled back."""
    with checked_archive(data) as archive, transaction.atomic():
        report = _import_or_refuse(Athlete.objects.get(pk=athlete.pk), archive, take=())
        transaction.set_rollback(True)
    return report


def _import_or_refuse(athlete: Athlete, archive: CheckedArchive, take: Collection[str]) -> Report:
    try:
        with collecting_seldom(), writing_log(athlete):
            return _import(Destination(athlete, archive.survey, take), archive)
    except (IntegrityError, DataError) as error:
        raise Damaged("It holds a row twice, or values that cannot go together.") from error
    except ValidationError as error:
        raise Damaged(error.messages[0]) from error
    except BadProgramme as error:
        raise Damaged(f"A programme cannot take this account’s exercises. {error}") from error


def _import(into: Destination, archive: CheckedArchive) -> Report:
    athlete = into.athlete
    remove_placeholders(into)
    is_new = into.is_new = new_account.is_new(athlete)
    answered = set(athlete.name_answers.values_list("pk", flat=True))
    logged = _names_in(Entry.objects.filter(workout__athlete=athlete))
    replaced = _remove_starting_rows(into) if is_new else {}
    with nullcontext() if is_new else sparing_what_is_here(athlete):
        _add_records(into, archive)
    # A starting row that the archive has put back as it was is no addition.
    for table, before in replaced.items():
        if any(_likeness(table, row) == _likeness(table, before) for row in into.rows(table)):
            into.report.added[table] -= 1
        else:
            into.report.replaced.append(new_account.STARTING_ROWS[table])
    _apply_answers(into, answered, logged)
    if not athlete.gyms.filter(is_current=True).exists() and (gym := athlete.gyms.first()):
        switch_to(gym)
    rebuild(athlete.programmes.all())
    return into.report


def _add_records(into: Destination, archive: CheckedArchive) -> None:
    for table, records in groupby(archive.rows, itemgetter(0)):
        rows = (into.localise(*record) for record in records)
        if table is tables.SETTINGS:
            for row in rows:
                _settle_settings(into, row, into.is_new)
        elif table in IDENTITIES:
            _add_missing(into, table, rows)
        else:
            ADDERS[table](into, rows)


def _names_in(entries: QuerySet[Entry]) -> set[str]:
    names = entries.order_by().values_list("logged_as", flat=True).distinct()
    return {name.casefold() for name in names}


def _apply_answers(into: Destination, answered: set[int], logged: set[str]) -> None:
    """The archive's answers go to the names `logged` here, and the account's to unmapped ones."""
    athlete = into.athlete
    if not (answered or logged):
        return
    unmapped = _names_in(Entry.objects.filter(workout__athlete=athlete, exercise=None))
    for answer in list(athlete.name_answers.all()):
        is_earlier = answer.pk in answered
        if answer.name.casefold() in (unmapped if is_earlier else logged):
            answer_name(athlete, answer.name, catalogue_for(athlete).by_id[answer.exercise_id])
            if not is_earlier:
                into.report.answered_names.add(answer.name)


def _remove_starting_rows(into: Destination) -> dict[tables.Table, Row]:
    removed = {}
    for table in new_account.untouched_tables(into.athlete):
        [removed[table]] = into.rows(table)
        table.rows_of(into.athlete).delete()
    return removed


def _likeness(table: tables.Table, row: Row) -> object:
    return add_plans.gym_identity(row) if table is tables.GYMS else contents(table, row)


def _settle_settings(into: Destination, row: Row, is_new: bool) -> None:
    [own] = into.rows(tables.SETTINGS)
    if contents(tables.SETTINGS, own) == contents(tables.SETTINGS, row):
        return
    if is_new:
        tables.SETTINGS.rows_of(into.athlete).update(**row)
    into.report.took_settings, into.report.kept_settings = is_new, not is_new


def _add_missing(into: Destination, table: tables.Table, rows: Iterable[Row]) -> None:
    present = Present(into.rows(table), IDENTITIES[table])
    for batch in in_batches(row for row in rows if not present.claim(row)):
        into.add(table, batch)
