from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recommendations.ranking import by_family, rank, recommend, staple_lifts, usage_of, your_lifts
from tests.support.values import NOW, any_recovery, entry, fatigued, lift, quick, workout
from training.library.shipped import shipped_lifts

FRESH = fatigued()
PRESS = lift("Press", chest=90)


@pytest.fixture(autouse=True)
def forget_rankings():
    rank.cache_clear()


def names(ranked):
    return [item.lift.name for item in ranked]


def test_the_highest_score_comes_first():
    lifts = [
        lift("A", chest=90),
        lift("B", lats=90, biceps=20),
        lift("C", quads=90, calves=20),
        lift("D", abs=90),
    ]
    recovery = fatigued(chest=10, lats=30, biceps=50, quads=4, calves=8, abs=70)
    found = [(item.lift.name, item.score) for item in recommend(lifts, recovery, {})]
    assert found == [("C", 92), ("A", 85), ("B", 45), ("D", -5)]


def test_equal_scores_go_by_use_then_staples_then_name():
    lifts = [
        lift("Cable", chest=90),
        lift("band", chest=90),
        lift("Second staple", chest=90, staple_rank=2),
        lift("Top staple", chest=90, staple_rank=1),
        lift("Used once", chest=90),
        lift("Used twice", chest=90),
    ]
    ranked = recommend(lifts, FRESH, {}, {"used-once": 1, "used-twice": 2})
    assert [item.lift for item in ranked] == lifts[::-1]


def test_scores_equal_on_paper_tie_however_they_were_reached():
    lifts = [lift("A", chest=90, lats=90, abs=90), lift("B", quads=90, glutes=90, calves=90)]
    # 190/3 - 20 and 193/3 - 21 differ in the last bit when computed in two steps.
    recovery = fatigued(chest=40, lats=35, abs=35, quads=42, glutes=33, calves=32)
    assert names(recommend(lifts, recovery, {}, {"a": 1})) == ["A", "B"]
    assert names(recommend(lifts, recovery, {}, {"b": 1})) == ["B", "A"]


@pytest.mark.parametrize(
    ("needs", "inventory", "offered"),
    [
        (["pull-up-bar"], {"pull-up-bar": 1}, ["Press"]),
        (["dumbbells", "bench"], {"dumbbells": 2, "bench": 1}, ["Press"]),
        (["dumbbells", "bench"], {"dumbbells": 2}, []),
        (["dumbbells"], {"bodyweight": 1}, []),
        (["pull-up-bar"], {"pull-up-bar": 0}, []),
        ([], {}, ["Press"]),
    ],
)
def test_an_exercise_needs_all_of_its_equipment_in_stock(needs, inventory, offered):
    assert names(recommend([lift(equipment=needs, chest=90)], FRESH, inventory)) == offered


@pytest.mark.parametrize(
    ("category", "kept", "count"),
    [("pull", {"pull"}, 12), ("", {"push", "pull", "legs", "core"}, 48)],
)
def test_a_category_keeps_only_its_own_exercises(category, kept, count):
    categories = ["push", "pull", "legs", "core"] * 12
    lifts = [lift(f"Lift {n}", kind, abs=90) for n, kind in enumerate(categories)]
    ranked = recommend(lifts, FRESH, {}, category=category)
    assert ({item.lift.category for item in ranked}, len(ranked)) == (kept, count)


def test_cardio_and_retired_exercises_are_left_out_without_a_warning(caplog):
    lifts = [lift("Run", "other"), lift("Old", chest=90, retired=True), PRESS]
    assert names(recommend(lifts, FRESH, {})) == ["Press"]
    assert caplog.messages == []


def test_a_missing_muscle_state_counts_as_fresh_and_is_logged_once(caplog):
    ranked = recommend([lift("A", biceps=90), lift("B", biceps=80)], {}, {})
    assert [item.score for item in ranked] == [100, 100]
    assert [(r.levelname, r.message) for r in caplog.records] == [
        ("WARNING", "Muscle state missing for Biceps")
    ]


def test_an_exercise_without_muscles_is_skipped_and_logged(caplog):
    assert names(recommend([lift("Blank"), PRESS], FRESH, {})) == ["Press"]
    assert [(r.levelname, r.message) for r in caplog.records] == [
        ("WARNING", "Exercise has no muscle engagements: Blank")
    ]


def test_a_target_muscle_ranks_its_exercises_by_engagement_and_risk():
    lifts = [
        lift("Close grip", triceps=95, chest=50),  # (95 + 100 - 80) / 2 = 57.5
        lift("Pullover", lats=80, triceps=20),  # 60
        lift("Kickback", triceps=70),  # 85
        lift("Pushdown", equipment=["cable"], triceps=90),
        lift("Squat", quads=90, triceps=0),
    ]
    ranked = recommend(lifts, fatigued(chest=80), {}, muscle="triceps")
    assert [(item.lift.name, item.target, item.risk) for item in ranked] == [
        ("Kickback", "triceps", 0),
        ("Pullover", "triceps", 0),
        ("Close grip", "triceps", 80),
    ]


def test_equal_inputs_give_the_memoised_ranking():
    first = recommend([PRESS], FRESH, {"bench": 1}, {"press": 2})
    assert recommend([replace(PRESS)], dict(FRESH), {"bench": 1}, {"press": 2}) is first


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"lifts": [lift("A", chest=40), lift("B", "pull", ["bar"], lats=90)]}, ["B", "A"]),
        ({"recovery": fatigued(chest=1)}, ["B", "A"]),
        ({"inventory": {"bar": 0}}, ["A"]),
        ({"usage": {"b": 1}}, ["B", "A"]),
        ({"category": "pull"}, ["B"]),
        ({"muscle": "chest"}, ["A"]),
    ],
)
def test_a_change_to_any_input_is_ranked_afresh(change, expected):
    lifts = [lift("A", chest=90), lift("B", "pull", ["bar"], lats=90)]
    inputs = {"lifts": lifts, "recovery": FRESH, "inventory": {"bar": 1}}
    assert names(recommend(**inputs)) == ["A", "B"]
    assert names(recommend(**inputs | change)) == expected


def test_usage_counts_workouts_in_the_last_twelve_weeks():
    twelve_weeks = 12 * 7 * 24
    history = [
        workout(entry(PRESS), entry(PRESS), entry("Unmapped")),
        *(workout(entry(PRESS), hours_ago=h) for h in (-1, twelve_weeks, twelve_weeks + 1)),
    ]
    assert usage_of(history, NOW) == {"press": 2}


def test_usage_sees_a_workout_in_the_hour_that_the_clocks_repeat():
    started = datetime(2026, 10, 25, 2, 45, tzinfo=ZoneInfo("Europe/Berlin"))
    half_an_hour_later = started.replace(minute=15, fold=1)
    assert usage_of([workout(entry(PRESS), started_at=started)], half_an_hour_later) == {"press": 1}


def test_variations_fold_under_the_best_of_their_family():
    lifts = [
        lift("Flat", family="bench", chest=90),
        lift("Close grip", family="bench", triceps=90),
        lift("Row", lats=90),
        lift("Curl", biceps=90),
    ]
    ranked = recommend(lifts, fatigued(lats=10, chest=20, biceps=30), {})
    assert [names(f) for f in by_family(ranked)] == [["Close grip", "Flat"], ["Row"], ["Curl"]]


def test_your_lifts_are_the_four_best_compounds_done_at_least_twice():
    lifts = [
        lift("Isolation", biceps=90),
        lift("Once", compound=True, lats=90),
        lift("Tired", compound=True, quads=90),
        *(lift(name, compound=True, chest=90) for name in "ABCD"),
    ]
    usage = {"isolation": 9, "once": 1, "tired": 9} | dict.fromkeys("abcd", 2)
    ranked = recommend(lifts, fatigued(chest=10, quads=50), {}, usage)
    assert names(your_lifts(ranked, usage)) == ["A", "B", "C", "D"]


def test_staples_lead_with_four_compounds_from_different_movements():
    lifts = [
        lift("Isolation", staple_rank=1, biceps=90),
        lift("Rare", compound=True, lats=90),
        *(
            lift(name, compound=True, staple_rank=place, family=family, chest=90)
            for place, (name, family) in enumerate(zip("ABCDEF", "xxyzvw", strict=True), 2)
        ),
    ]
    assert names(staple_lifts(recommend(lifts, fatigued(chest=10), {}))) == ["A", "C", "D", "E"]


@quick
@given(any_recovery, st.permutations(shipped_lifts()[::12]))
def test_the_order_of_the_library_does_not_matter(recovery, lifts):
    gym = {item: 1 for exercise in lifts for item in exercise.equipment}
    ranked = recommend(lifts, recovery, gym)
    assert names(ranked) == names(recommend(shipped_lifts()[::12], recovery, gym))
    scores = [item.score for item in ranked]
    assert scores == sorted(scores, reverse=True)
