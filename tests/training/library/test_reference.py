"""Our primary muscles against those of free-exercise-db, an independent public data set."""

import csv
from collections import defaultdict

import pytest

from tests.support.shared import SHARED, needs_shared
from training.library.lift import OTHER
from training.library.names import NameIndex
from training.library.shipped import shipped_lifts

pytestmark = needs_shared

OUR_MUSCLES = {
    "abdominals": {"abs", "obliques"},
    "abductors": {"glutes"},
    "lower back": {"lower-back"},
    "middle back": {"rhomboids"},
    "quadriceps": {"quads"},
    "shoulders": {"front-delts", "side-delts", "rear-delts"},
}

EXCEPTIONS = {
    "barbell-bench-press": "They give the chains variation to the triceps; it is still a bench.",
    "box-jump": "They say hamstrings; a jump is driven by knee and hip extension.",
    "cable-fly": "Their lying crossover is a hip stretch that shares the name.",
    "cable-hip-adduction": "They say quads, though their adduction machine says adductors.",
    "chin-up": "They give two variations to the middle back, and the plain one to the lats.",
    "dead-hang": "They say lats for the one-handed hang, as a stretch; the grip gives out.",
    "flutter-kick": "Theirs is face down; the apps mean the one done on the back.",
    "incline-push-up": "We have no close-grip variation; triceps help at 45.",
    "inchworm": "They file it as a hamstring stretch; the trunk does the work.",
    "kettlebell-clean": "They say shoulders for two bells, and hamstrings for one.",
    "kettlebell-windmill": "Their lying windmill is a hip stretch that shares the name.",
    "mountain-climber": "They say quads; the trunk holds the position and tires first.",
    "muscle-snatch": "They say hamstrings; the load is light and the turnover limits it.",
    "side-lying-leg-raise": "Theirs is a standing adductor stretch; ours lifts the leg.",
    "split-squat": "Theirs is a jumping drill, filed as a hamstring stretch.",
    "toe-touch": "Theirs is the standing stretch; the apps mean the crunch.",
}


@pytest.fixture(scope="module")
def pairs():
    """Each reference exercise that the name matcher can place, beside ours."""
    index = NameIndex(shipped_lifts())
    with (SHARED / "reference" / "free-exercise-db.csv").open(encoding="utf-8") as file:
        matched = [(index.match(row["name"]), row) for row in csv.DictReader(file)]
    return [(lift, row) for lift, row in matched if lift and lift.category != OTHER]


@pytest.fixture(scope="module")
def disagreements(pairs):
    found = defaultdict(list)
    for lift, row in pairs:
        if OUR_MUSCLES.get(row["primary"], {row["primary"]}).isdisjoint(lift.primaries):
            found[lift.slug].append(f"{row['name']}: {row['primary']}")
    return found


def test_half_of_the_library_is_compared(pairs):
    assert len({lift.slug for lift, _ in pairs}) >= 192


def test_their_primary_is_one_of_ours(disagreements):
    assert {slug: rows for slug, rows in disagreements.items() if slug not in EXCEPTIONS} == {}


def test_no_exception_is_stale(disagreements):
    assert EXCEPTIONS.keys() - disagreements.keys() == set()
