from dataclasses import replace

import pytest

from tests.support.databases import database_of, execute, shell
from tests.support.released import EDITED_CUE, EDITED_SLUG, FIRST
from training.library.catalogue import read_lifts
from training.library.install import install_library
from training.library.models import Engagement, Exercise
from training.library.shipped import shipped_lifts

pytestmark = pytest.mark.django_db

# Two later releases. The first adds a field to Exercise and to Lift; the second changes its value.
ADD_A_FIELD = """
from dataclasses import make_dataclass, replace
from django.core.management import call_command
from django.db import connection, models
from django.core.management.commands.migrate import Command as MigrateTablesOnly
from training.athletes.revision import acting_for
from training.library import catalogue, install
from training.library.lift import Lift
from training.library.models import Exercise
from training.library.shipped import shipped_lifts

with acting_for(None):
    call_command(MigrateTablesOnly(), verbosity=0)
field = models.CharField(max_length=20, default="")
field.contribute_to_class(Exercise, "novelty")
with connection.schema_editor() as editor:
    editor.add_field(Exercise, field)
catalogue.Lift = make_dataclass("Lift", [("novelty", str, "")], bases=(Lift,), frozen=True)
catalogue.PLAIN_FIELDS = install.PLAIN_FIELDS = (*catalogue.PLAIN_FIELDS, "novelty")

names = catalogue.Lift.__dataclass_fields__.keys() - {"novelty"}
lifts = [catalogue.Lift(**{n: getattr(lift, n) for n in names}) for lift in shipped_lifts()]
install.install_library(replace(lift, cue="Newer") for lift in lifts)
Exercise.objects.filter(slug="pull-up").update(novelty="The admin's")
install.install_library(replace(lift, cue="Newer", novelty="Newest") for lift in lifts)
"""


def shipped(slug):
    return next(lift for lift in shipped_lifts() if lift.slug == slug)


def test_migrating_stores_the_library_as_shipped():
    assert {replace(lift, id=0) for lift in read_lifts(None)} == set(shipped_lifts())
    assert install_library(shipped_lifts()) == 0


def test_an_upgrade_adds_and_updates_but_keeps_an_admins_edit():
    Engagement.objects.filter(exercise__slug="dip", muscle="triceps").update(percent=51)
    dip_id = Exercise.objects.get(slug="dip").pk
    plank_id = Exercise.objects.get(slug="plank").pk
    install_library(
        [
            replace(shipped("dip"), cue="Newer"),
            replace(shipped("plank"), cue="Newer", engagements=(("abs", 99),)),
            replace(shipped("plank"), slug="brand-new", name="Brand New"),
        ]
    )
    stored = {lift.slug: lift for lift in read_lifts(None)}
    assert (stored["dip"].id, stored["dip"].cue) == (dip_id, shipped("dip").cue)
    assert (stored["plank"].id, stored["plank"].engaged) == (plank_id, {"abs": 99})
    assert stored["brand-new"].cue == shipped("plank").cue


def test_an_upgrade_yields_to_an_admins_exercise_of_the_same_name():
    Exercise.objects.create(slug="theirs", name="Brand new", category="core")
    assert install_library([replace(shipped("plank"), slug="ours", name="Brand New")]) == 0


def test_an_upgrade_yields_to_an_admins_exercise_of_the_same_slug():
    Exercise.objects.create(slug="theirs", name="Theirs", category="core")
    assert install_library([replace(shipped("plank"), slug="theirs", name="Ours")]) == 0


def test_a_new_field_stops_no_upgrade_and_undoes_no_edit(tmp_path):
    installation = FIRST.installation(tmp_path)
    shell(installation, ADD_A_FIELD)
    rows = execute(database_of(installation), "SELECT slug, cue, novelty FROM library_exercise")
    stored = {slug: (cue, novelty) for slug, cue, novelty in rows}
    assert stored["plank"] == ("Newer", "Newest")
    assert stored[EDITED_SLUG] == (EDITED_CUE, "")
    assert stored["pull-up"] == ("Newer", "The admin's")
