from pathlib import Path

from django.apps import apps
from django.contrib.auth.models import AbstractUser

from tests.training.exchange.archive.accounts import fill
from training.athletes.models import Athlete
from training.athletes.revision import REVISIONS
from training.exchange.archive.tables import LEFT_OUT, SETTINGS, TABLES

ARCHIVED = [each for table in TABLES for each in table.with_parts()]


def owned_tables():
    """The athlete's, and every table from which foreign keys lead to it."""
    owned, models = {Athlete}, apps.get_models(include_auto_created=True)
    while more := {
        model
        for model in set(models) - owned
        if any(field.related_model in owned for field in model._meta.concrete_fields)
    }:
        owned |= more
    return {model._meta.label for model in owned}


def test_every_owned_table_is_archived_or_left_out_on_purpose():
    assert owned_tables() == {table.label for table in ARCHIVED} ^ LEFT_OUT.keys()


def test_the_settings_are_all_the_athletes_columns_but_those_of_the_login():
    login = {
        "id",
        *REVISIONS,
        *(field.name for field in AbstractUser._meta.fields),
    }
    assert SETTINGS.columns.keys() == {field.name for field in Athlete._meta.fields} - login


def test_the_account_of_these_tests_has_a_row_in_every_table(athlete):
    fill(athlete)
    assert [table.name for table in ARCHIVED if not table.model.objects.exists()] == []


def test_the_manual_names_every_column():
    """A new column changes the format: give it a place in the manual, and think of the version."""
    manual = Path("docs/archive.md").read_text(encoding="utf-8").splitlines()
    for table in ARCHIVED:
        line = next(line for line in manual if line.startswith(f"| `{table.name}`"))
        if table.name != "library_exercises":
            assert [name for name in table.columns if f"`{name}`" not in line] == []
