from dataclasses import replace

import pytest

from training.library.muscles import MUSCLES
from training.library.names import NameIndex, everyday_words
from training.library.shipped import shipped_lifts

LIFTS = {lift.slug: lift for lift in shipped_lifts()}
INDEX = NameIndex(LIFTS.values())
CORE = {"abs", "obliques"}


def found(query, index=INDEX):
    return [lift.slug for lift in index.search(query)]


@pytest.mark.parametrize(
    ("query", "muscles", "expected"),
    [
        ("butt", {"glutes"}, "hip-thrust"),
        ("Bum", {"glutes"}, "back-squat"),
        ("stomach", CORE, "crunch"),
        ("belly", CORE, "plank"),
        ("exercises for my tummy", CORE, "crunch"),
        ("six-pack", {"abs"}, "crunch"),
        ("core", CORE, "plank"),
        ("love handles", {"obliques"}, "russian-twist"),
        ("arms", {"biceps", "triceps", "forearms"}, "triceps-pushdown"),
        ("grip", {"forearms"}, "dumbbell-wrist-curl"),
        ("shoulders", {"front-delts", "side-delts", "rear-delts"}, "dumbbell-lateral-raise"),
        ("back", {"lats", "rhomboids", "traps", "lower-back"}, "lat-pulldown"),
        ("upper back", {"lats", "rhomboids", "traps"}, "barbell-row"),
        ("lower back", {"lower-back"}, "back-extension"),
        ("pecs", {"chest"}, "barbell-bench-press"),
        ("legs", {"quads", "hamstrings", "glutes", "adductors", "calves"}, "back-squat"),
        ("thighs", {"quads", "hamstrings", "adductors"}, "leg-press"),
        ("inner thigh", {"adductors"}, "machine-hip-adduction"),
        ("calves", {"calves"}, "seated-calf-raise"),
    ],
)
def test_a_part_of_the_body_finds_only_what_trains_it(query, muscles, expected):
    lifts = INDEX.search(query)
    assert LIFTS[expected] in lifts[:5]
    assert [lift.slug for lift in lifts if muscles.isdisjoint(lift.primaries)] == []


def test_common_exercises_come_first():
    is_rare = [lift.staple_rank is None for lift in INDEX.search("butt", limit=200)]
    assert is_rare == sorted(is_rare)


@pytest.mark.parametrize("query", ["dumbbell butt", "butt with dumbbells", "db bum", "butt dumb"])
def test_equipment_narrows_a_part_of_the_body(query):
    lifts = INDEX.search(query)
    assert LIFTS["dumbbell-hip-thrust"] in lifts
    assert all("dumbbells" in lift.equipment and "glutes" in lift.primaries for lift in lifts)


def test_body_weight_narrows_a_part_of_the_body():
    assert found("bodyweight legs")[0] == "air-squat"


def test_a_movement_narrows_a_part_of_the_body():
    assert found("butt squat")[0] == "back-squat"
    assert "sissy-squat" not in found("butt squat")


def test_two_parts_find_the_exercises_of_both():
    assert {"lat-pulldown", "dumbbell-curl"} <= set(found("back and biceps"))


@pytest.mark.parametrize(("half", "whole"), [("stom", "stomach"), ("love h", "love handles")])
def test_a_half_typed_part_is_completed(half, whole):
    assert found(half) == found(whole)


@pytest.mark.parametrize(
    ("query", "slug"),
    [
        ("back s", "back-squat"),
        ("leg cu", "seated-leg-curl"),
        ("close grip", "close-grip-bench-press"),
        ("butterfly", "machine-fly"),
    ],
)
def test_a_name_that_contains_a_part_is_still_a_name(query, slug):
    assert found(query)[0] == slug


def test_every_exact_name_finds_its_exercise_first():
    assert [lift.name for lift in LIFTS.values() if found(lift.name)[0] != lift.slug] == []


@pytest.mark.parametrize("name", ["Butt", "Stomach", "Dumbbell Butt", "Love Handles"])
def test_an_import_does_not_guess_from_a_part_of_the_body(name):
    assert INDEX.match(name) is None


def test_own_exercises_are_found_and_retired_ones_are_not():
    own = replace(LIFTS["frog-pump"], slug="mine", name="Mine", is_own=True)
    retired = replace(LIFTS["hip-thrust"], retired=True)
    assert found("butt", NameIndex([own, retired])) == ["mine"]


def test_everyday_words_are_those_of_the_primary_muscles():
    words = everyday_words(LIFTS["hip-thrust"])
    assert {"butt", "bum", "legs"} <= set(words)
    assert "thighs" not in words
    assert everyday_words(LIFTS["running"]) == ()


@pytest.mark.parametrize("muscle", MUSCLES)
def test_every_muscle_has_everyday_words(muscle):
    assert everyday_words(replace(LIFTS["crunch"], engagements=((muscle, 90),)))
