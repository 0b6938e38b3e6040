import csv
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.shared import EXPORTS, needs_shared
from training.library.lift import Lift
from training.library.names import NameIndex
from training.library.names.synonyms import SYNONYMS
from training.library.shipped import shipped_lifts

INDEX = NameIndex(shipped_lifts())


def own(name):
    return Lift(slug="mine", name=name, category="legs", is_own=True)


def found(query, index=INDEX):
    return [lift.slug for lift in index.search(query)]


def test_every_name_and_alias_matches_its_own_exercise():
    for lift in shipped_lifts():
        for name in (lift.name, *lift.aliases):
            assert INDEX.match(name) is lift, name


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("  bench   PRESS (barbell ) ", "barbell-bench-press"),
        ("Bench Press, Dumbbell", "dumbbell-bench-press"),
        ("Incline DB Press", "incline-dumbbell-bench-press"),
        ("DB RDLs", "dumbbell-romanian-deadlift"),
        ("OHP", "barbell-overhead-press"),
        ("Pullups", "pull-up"),
        ("Assisted wide grip pull-ups", "assisted-pull-up"),
        ("Dumbell Latreal Raises", "dumbbell-lateral-raise"),
        ("Romainian deadlift", "romanian-deadlift"),
        ("Inclinebench (dumbbell)", "incline-dumbbell-bench-press"),
        ("Paused Bench Press 3x5", "barbell-bench-press"),
        ("Tempo Squat", "back-squat"),
        ("Leg Press (Northside)", "leg-press"),
        ("Seated Hamstring Curl", "seated-leg-curl"),
        ("Rear delt cable flyes", "cable-reverse-fly"),
        ("Bent over dumbbell flys", "dumbbell-reverse-fly"),
        ("Cable fly low to high", "low-cable-fly"),
        ("Cable fly high to low", "high-cable-fly"),
        ("Overhead rope triceps extension", "overhead-cable-triceps-extension"),
        ("Palms-down barbell wrist curl", "barbell-reverse-wrist-curl"),
        ("Kickback (Dumbbell)", "dumbbell-triceps-kickback"),
        ("Bulgarian Split Squat (Barbell)", "barbell-split-squat"),
        ("Bulgarian Split Squat (Bodyweight)", "split-squat"),
        ("Hamstring Stretch", "stretching"),
        ("Running (Outdoor)", "running"),
        ("Dumbbell Rowing", "dumbbell-row"),
        ("deads", "deadlift"),
        ("Squat (Northside)", "back-squat"),
        ("Leg Extension - Northside", "leg-extension"),
        ("Omni grip lat pulldown", "lat-pulldown"),
        ("Panatta Chest Press", "machine-chest-press"),
        ("Bosu push-ups", "push-up"),
        ("Snatch grip RDL", "romanian-deadlift"),
        ("One arm DB shoulder press", "single-arm-dumbbell-shoulder-press"),
    ],
)
def test_match_understands(name, slug):
    assert INDEX.match(name).slug == slug


@pytest.mark.parametrize(
    "name",
    [
        "",
        "???",
        "Machine",
        "Press",
        "Dumbbell Press",
        "Extension",
        "Cable Kickback",
        "Curl Nogi",
        "Curl (nogi)",
        "Vertical Row",
        "Pull",
        "Glute",
        "Landmine Lateral Raise",
        "Front Raise (Suspension)",
        "Hip Aduction",
        "Shin Curl",
        "Chin Up (Cable)",
        "Pull Up (Cable)",
        "Squat to Row",
        "Жим лёжа",
        "curl " * 1000,
    ],
)
def test_match_does_not_guess(name):
    assert INDEX.match(name) is None


@pytest.mark.parametrize(
    ("name", "muscle"),
    [
        ("Curl (Cable)", "biceps"),
        ("Leg Curl (Cable)", "hamstrings"),
        ("Fly, Machine", "chest"),
        ("Reverse Fly, Machine", "rear-delts"),
        ("Front Lever Raises", "lats"),
        ("Close Grip Bench Press, EZ Bar", "triceps"),
        ("Kneeling Squats", "glutes"),
        ("Pronated/Supinated Curl", "biceps"),
        ("Prone Fly", "rear-delts"),
        ("Lat Raise", "side-delts"),
        ("Machine Abductor", "glutes"),
        ("Machine Adductor", "adductors"),
        ("Incline Leg Press", "quads"),
        ("Leg Press (Calf)", "calves"),
        ("Rope Triceps Pulldown", "triceps"),
    ],
)
def test_one_word_changes_the_muscle(name, muscle):
    assert INDEX.match(name).main_muscle == muscle


@pytest.mark.parametrize("name", ["Leg Press", "Press, Leg", "Жим лёжа"])
def test_own_lift_of_the_same_name_wins(name):
    index = NameIndex([*shipped_lifts(), own(name)])
    assert index.match(name).is_own
    assert found(name, index)[0] == "mine"


def test_own_variation_does_not_collect_the_plain_lift():
    index = NameIndex([*shipped_lifts(), own("Tempo Squat")])
    assert index.match("Tempo Squats").is_own
    assert index.match("Heavy Squats").slug == "back-squat"


@pytest.mark.parametrize(
    ("variant", "plain"),
    [
        ("Swiss Bar Bench Press", "Bench Press (Barbell)"),
        ("Safety Bar Squat", "Squat"),
        ("Safety Bar Squat", "Kniebeuge"),
        ("Heel Elevated Goblet Squat", "Goblet Squat"),
        ("Hammer Strength Chest Press", "Chest Press (Machine)"),
        ("Low Incline DB Press", "Incline Dumbbell Press"),
        ("Block Pull", "Rack Pull"),
        ("Strict Press", "OHP"),
        ("Safety Bar Zorb", "Zorb"),
    ],
)
def test_an_own_variant_leaves_the_plain_name_alone(variant, plain):
    for lift in (own(variant), replace(own("Mine"), aliases=(variant,))):
        index = NameIndex([*shipped_lifts(), lift])
        assert index.match(variant) is lift
        assert index.match(plain) is INDEX.match(plain)


def test_no_known_phrase_before_a_name_lets_an_own_lift_take_that_name():
    index = NameIndex(own(f"{' '.join(phrase)} Zorb") for phrase in SYNONYMS)
    assert index.match("Zorb") is None


def test_an_own_lift_is_found_abbreviated_and_in_any_order():
    assert NameIndex([own("Zorb Press (Dumbbell)")]).match("DB zorb presses").is_own


def test_retired_lift_keeps_its_name_but_is_not_offered():
    index = NameIndex(replace(lift, retired=lift.slug == "plank") for lift in shipped_lifts())
    assert index.match("Plank").slug == "plank"
    assert "plank" not in found("plank", index) + found("", index)


@pytest.mark.parametrize(
    ("query", "slug"),
    [
        ("ben", "barbell-bench-press"),
        ("sq", "back-squat"),
        ("inc db", "incline-dumbbell-bench-press"),
        ("press leg", "leg-press"),
        ("rdl", "romanian-deadlift"),
        ("ohp", "barbell-overhead-press"),
        ("pullu", "pull-up"),
        ("lat pul", "lat-pulldown"),
        ("curls", "dumbbell-curl"),
        ("bulgra", "bulgarian-split-squat"),
        ("dedlift", "deadlift"),
        ("heavy gobl", "goblet-squat"),
    ],
)
def test_search_puts_the_likely_exercise_first(query, slug):
    assert found(query)[0] == slug


def test_search_finds_by_muscle():
    assert "romanian-deadlift" in found("hamstrings")


def test_empty_search_gives_the_staples_in_order():
    assert [lift.staple_rank for lift in INDEX.search(" ", limit=5)] == [1, 2, 3, 4, 5]


def test_search_for_nonsense_is_empty():
    assert found("zzzzqq") == found("???") == []


@settings(deadline=None)  # the first example builds the lazy indexes
@given(st.text())
def test_any_text_is_answered(text):
    assert INDEX.match(text) in (None, *shipped_lifts())
    assert len(set(found(text))) == len(found(text)) <= 20


def test_building_an_index_loads_neither_django_nor_rapidfuzz():
    script = (
        "import sys; from training.library.names import NameIndex; NameIndex([]);"
        "sys.exit(bool({'django', 'rapidfuzz'} & sys.modules.keys()))"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@needs_shared
def test_nearly_all_sets_of_english_hevy_exports_match():
    names = []
    for path in (EXPORTS / "hevy").glob("0*.csv"):
        with path.open(encoding="utf-8-sig", newline="") as file:
            names += [row["exercise_title"] for row in csv.DictReader(file)]
    matched = {name for name in set(names) if INDEX.match(name)}
    assert sum(name in matched for name in names) / len(names) > 0.95
