"""A used installation to copy, and a way to compare all that two databases hold."""

import atexit
import shutil
import sqlite3
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

from tests.support.installation import Installation, prepared_installation

FILL = """
from uuid import uuid4
from django.contrib.auth.models import Group, Permission
from django.utils import timezone
from config.models import Invitation
from recovery.models import RecoverySettings
from tests.support.factories import AthleteFactory, SetFactory
from training.exchange.models import Upload
from training.exchange.sample.add_sample import add_sample
from training.library.models import Exercise

ada = AthleteFactory(username="ada", is_staff=True, is_superuser=True)
ada.groups.add(Group.objects.create(name="Coaches"))
ada.user_permissions.add(Permission.objects.first())
ada.deletions.create(label="Set 1", rows="[]", target=uuid4())
Upload.objects.create(athlete=ada, name="log.xlsx", content=bytes(range(256)))
Invitation.objects.create()
Exercise.objects.filter(slug="barbell-bench-press").update(cue="An admin's edit")
add_sample(AthleteFactory(username="bob"))
done = SetFactory(
    entry__workout__athlete=ada,
    weight="102.125",
    notes="Tab\\t, line\\n, \\\\N and \\U0001f4aa",
    done_at=timezone.now().replace(microsecond=123456),
)
SetFactory(entry__workout=done.entry.workout).entry.delete()
RecoverySettings.objects.create(athlete=ada, paces={"chest": "faster"}, rested=["lats"])
"""


@cache  # filling takes seconds
def _used_data_folder():
    folder = Path(tempfile.mkdtemp(prefix="freshset-test-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    prepared_installation(folder, DATABASE_URL="")
    shell(Installation(folder, DATABASE_URL=""), FILL)  # the real settings hash the passwords
    return folder / "data"


def used_installation(folder, **options):
    """On SQLite, with the admin ada, the athlete bob, and a value of every type of field."""
    shutil.copytree(_used_data_folder(), folder / "data")
    return Installation(folder, DATABASE_URL="", **options)


def shell(installation, code):
    return installation.run("shell", "--no-imports", "--command", code).stdout


def database_of(installation):
    return installation.folder / "data" / "freshset.sqlite3"


def execute(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def every_table(path):
    """Every row of every table in a SQLite file, with the schema and the last ids."""
    with closing(sqlite3.connect(path)) as database:
        return list(database.iterdump())
