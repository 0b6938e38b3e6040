from datetime import timedelta

import pytest

from recommendations.coach.next_load import next_load
from tests.support.values import NOW, entry, fatigued, shipped
from training.common.units import to_kg
from training.log.outline import Slot
from training.log.values import LastTime, LoggedSet

BENCH = "Barbell Bench Press"


def advice(name, *sets, reps=(5, 8), days=3, unit="kg", **fatigue):
    lift = shipped(name)
    last = LastTime(NOW.date() - timedelta(days), entry(lift, *sets)) if sets else None
    return next_load(Slot(lift, 3, *reps), last, fatigued(**fatigue), NOW.date(), unit)


@pytest.mark.parametrize(
    ("name", "sets", "expected"),
    [
        (BENCH, [(60, 3), (100, 7), (100, 6)], "100 kg × 7"),
        (BENCH, [(100, 8), (100, 8)], "102.5 kg × 5"),
        (BENCH, [(100, 8), (100, 4)], "100 kg × 5"),
        ("Dumbbell Curl", [(12, 8)], "14 kg × 5"),
        ("Dumbbell Curl", [(12.5, 8)], "15 kg × 5"),
        ("Dumbbell Curl", [(6, 8)], "7 kg × 5"),
        ("Assisted Pull-Up", [(30, 8), (20, 8)], "17.5 kg × 5"),
        ("Pull-Up", [(0, 9), (0, 8)], "9 reps"),
        ("Plank", [LoggedSet(seconds=60)], "65 s"),
    ],
)
def test_reps_rise_to_the_top_of_the_range_and_then_the_weight(name, sets, expected):
    assert str(advice(name, *sets)) == expected


def test_pounds_stay_loadable_and_so_does_a_weight_from_the_other_unit():
    assert str(advice(BENCH, (to_kg(225, "lb"), 8), unit="lb")) == "230 lb × 5"
    assert str(advice(BENCH, (to_kg(225, "lb"), 6))) == "102.5 kg × 7"


def test_without_a_range_the_usual_one_applies():
    assert str(advice(BENCH, (80, 12), reps=(None, None))) == "82.5 kg × 8"


def test_only_a_primary_above_66_percent_holds_the_load():
    assert advice(BENCH, (100, 8), chest=66, triceps=90).weight == 102.5
    held = advice(BENCH, (100, 8), chest=67)
    assert (held.weight, held.reason) == (100, "Hold: pecs are 67% fatigued")


@pytest.mark.parametrize(("days", "weight"), [(20, 102.5), (21, 90), (200, 80)])
def test_a_long_break_eases_the_load(days, weight):
    assert advice(BENCH, (100, 8), days=days).weight == weight


def test_an_eased_load_stays_within_the_rep_range():
    assert str(advice(BENCH, (100, 4), days=30)) == "90 kg × 5"


def test_only_heavy_barbell_lifts_get_warm_ups():
    assert advice(BENCH, (100, 6)).warm_ups == ((20, 10), (50, 5), (70, 3), (85, 1))
    assert advice(BENCH, (40, 6)).warm_ups == advice("Leg Press", (200, 6)).warm_ups == ()


def test_no_weight_is_invented():
    assert advice(BENCH) is None
    assert advice(BENCH, LoggedSet(60, 5, kind="warmup")) is None
