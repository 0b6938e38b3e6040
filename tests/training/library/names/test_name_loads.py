"""A stand-in must not change how much a logged weight counts."""

import re

import pytest

from training.library.names import NameIndex
from training.library.shipped import shipped_lifts

INDEX = NameIndex(shipped_lifts())
MOVEMENTS = sorted(
    {re.sub("(Dumb|Bar)bell ", "", lift.name) for lift in shipped_lifts() if lift.engaged}
)


@pytest.mark.parametrize("equipment", ["Barbell", "EZ Bar", "Cable", "Machine", "Smith", "Band"])
def test_one_implement_is_never_counted_twice(equipment):
    for movement in MOVEMENTS:
        lift = INDEX.match(f"{movement} ({equipment})")
        assert not lift or lift.implements == 1, movement


def test_dumbbells_are_not_counted_as_one_barbell():
    for movement in MOVEMENTS:
        lift = INDEX.match(f"{movement} (Dumbbell)")
        if lift and lift.loading == "weight" and "barbell" in lift.equipment:
            assert lift.one_sided or lift.category == "core", movement


def test_assistance_and_added_weight_are_never_confused():
    for movement in MOVEMENTS:
        assisted = INDEX.match(f"{movement} (Assisted)")
        assert not assisted or assisted.loading == "assisted", movement
        weighted = INDEX.match(f"Weighted {movement}")
        assert not weighted or weighted.loading != "assisted", movement


@pytest.mark.parametrize(
    "name", ["Dip (Band)", "Banded Chin Ups", "Pull Up (Counterweight)", "Supported Pull Up"]
)
def test_other_words_for_assistance(name):
    assert INDEX.match(name).loading == "assisted"


@pytest.mark.parametrize(
    ("name", "implements"),
    [("Dual Kettlebell Front Squat", 2), ("One Arm Dumbbell Bench Press", 1)],
)
def test_a_stated_number_of_implements_is_kept(name, implements):
    assert INDEX.match(name).implements == implements


def test_barbell_spider_curl_is_its_own_exercise():
    assert INDEX.match("Spider Curl (Barbell)").slug == "barbell-spider-curl"
