import tomllib
from collections import Counter
from pathlib import Path

import pytest

import training.equipment
from training.library.lift import CATEGORIES, LOADINGS, OTHER
from training.library.muscles import MUSCLES, PRIMARY_ENGAGEMENT
from training.library.shipped import shipped_lifts

EQUIPMENT = tomllib.loads(
    (Path(training.equipment.__file__).parent / "equipment.toml").read_text(encoding="utf-8")
)
LIFTS = {lift.slug: lift for lift in shipped_lifts()}
STRENGTH = [lift for lift in LIFTS.values() if lift.category != OTHER]
STAPLES = sorted((lift for lift in STRENGTH if lift.staple_rank), key=lambda lift: lift.staple_rank)

# These load their main muscle lightly, or mostly work a smaller one that is not tracked.
LIGHT_WORK = {
    "band-external-rotation",
    "bird-dog",
    "cable-external-rotation",
    "cable-hip-abduction",
    "clamshell",
    "donkey-kick",
    "dumbbell-external-rotation",
    "fire-hydrant",
    "frog-pump",
    "lateral-band-walk",
    "machine-hip-abduction",
    "reverse-plank",
    "side-lying-leg-raise",
    "superman",
}


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


def test_library_is_large():
    assert len(STRENGTH) >= 340


def test_slugs_names_and_aliases_are_unique():
    names = [name.casefold() for lift in LIFTS.values() for name in (lift.name, *lift.aliases)]
    assert repeated(lift.slug for lift in shipped_lifts()) == []
    assert repeated(names) == []


def test_every_exercise_is_complete():
    for lift in STRENGTH:
        assert lift.family, lift.slug
        assert 0 < len(lift.cue) <= 80, lift.slug
        assert lift.loading in LOADINGS, lift.slug
        assert lift.equipment <= EQUIPMENT["types"].keys(), lift.slug


def test_every_exercise_has_a_main_mover_among_known_muscles():
    for lift in STRENGTH:
        assert lift.engaged.keys() <= MUSCLES.keys(), lift.slug
        least, most = (PRIMARY_ENGAGEMENT, 70) if lift.slug in LIGHT_WORK else (80, 100)
        assert least <= lift.engaged[lift.main_muscle] <= most, lift.slug
        assert all(percent >= 10 for _, percent in lift.engagements), lift.slug


@pytest.mark.parametrize("muscle", MUSCLES)
def test_every_muscle_is_a_primary_of_several(muscle):
    assert sum(muscle in lift.primaries for lift in STRENGTH) >= 5


def test_body_weight_counts_only_where_the_body_is_the_load():
    for lift in STRENGTH:
        if lift.loading == "weight":
            assert lift.bodyweight_share == 0, lift.slug
            assert lift.equipment, lift.slug
        elif lift.loading != "timed" or not lift.equipment:
            assert 0 < lift.bodyweight_share < 1, lift.slug


@pytest.mark.parametrize(
    ("slug", "share"),
    [
        ("pull-up", 0.94),
        ("chin-up", 0.94),
        ("dip", 0.94),
        ("air-squat", 0.86),
        ("push-up", 0.64),
        ("knee-push-up", 0.49),
    ],
)
def test_published_shares_of_body_weight(slug, share):
    assert LIFTS[slug].bodyweight_share == share


def test_only_dumbbells_and_kettlebells_come_in_pairs():
    for lift in STRENGTH:
        if lift.implements != 1:
            assert lift.implements == 2, lift.slug
            assert lift.equipment & {"dumbbells", "kettlebell"}, lift.slug


def test_a_bench_press_needs_a_bench():
    for lift in STRENGTH:
        if "Bench Press" in lift.name:
            assert any(item.endswith("bench") for item in lift.equipment), lift.slug


def test_chest_support_spares_the_lower_back():
    assert "lower-back" in LIFTS["barbell-row"].engaged
    assert "lower-back" not in LIFTS["chest-supported-dumbbell-row"].engaged


def test_every_dip_between_handles_trains_the_chest_and_the_triceps():
    for slug in ("dip", "chest-dip", "triceps-dip", "assisted-dip", "machine-dip"):
        assert set(LIFTS[slug].primaries) == {"chest", "triceps"}, slug


def test_staples_are_ranked_without_gaps_or_ties():
    assert [lift.staple_rank for lift in STAPLES] == list(range(1, len(STAPLES) + 1))


def test_top_staples_span_push_pull_and_legs():
    assert {lift.category for lift in STAPLES[:4]} == {"push", "pull", "legs"}


@pytest.mark.parametrize("preset", EQUIPMENT["presets"])
def test_every_preset_allows_a_whole_workout(preset):
    possible = [lift for lift in STAPLES if lift.equipment <= EQUIPMENT["presets"][preset].keys()]
    assert {lift.category for lift in possible} == CATEGORIES.keys()
    assert {lift.category for lift in possible if lift.compound} >= {"push", "pull", "legs"}


def test_full_gym_has_everything_and_everything_is_used():
    used = {item for lift in STRENGTH for item in lift.equipment}
    assert EQUIPMENT["presets"]["full-gym"].keys() == EQUIPMENT["types"].keys() == used


def test_other_activities_tire_nothing():
    assert LIFTS["other-activity"].category == LIFTS["running"].category == OTHER
    assert not any(lift.engagements for lift in LIFTS.values() if lift.category == OTHER)
