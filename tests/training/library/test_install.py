from dataclasses import replace

import pytest

from training.library.catalogue import read_lifts
from training.library.install import install_library
from training.library.models import Engagement, Exercise
from training.library.shipped import shipped_lifts

pytestmark = pytest.mark.django_db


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
