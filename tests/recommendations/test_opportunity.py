from datetime import timedelta

import pytest
from hypothesis import given

from recommendations.opportunity import assess
from recovery.algorithm import calculate_recovery
from tests.support.values import (
    NOW,
    any_percents,
    any_recovery,
    entry,
    fatigued,
    lift,
    quick,
    shipped,
    workout,
)

BENCH = lift("Bench", chest=85, triceps=35, front_delts=30)


def figures(item):
    return (item.freshness, item.max_fatigue, item.score, item.status)


def bench(**fatigue):
    return assess(BENCH, fatigued(**fatigue))


def test_score_is_primary_freshness_less_half_the_worst_fatigue():
    pull_up = lift(lats=85, biceps=30, rhomboids=20)
    item = assess(pull_up, fatigued(lats=10, biceps=5, rhomboids=15))
    assert figures(item) == (90, 15, 82.5, "excellent")
    assert item.limiting_factors == item.warnings == []


def test_a_pullover_on_three_exhausted_muscles_is_not_recommended():
    pullover = lift(chest=65, lats=60, front_delts=50, triceps=25)
    item = assess(pullover, fatigued(chest=85, lats=10, front_delts=78, triceps=90))
    assert figures(item) == (127 / 3, 90, -2.7, "not-recommended")
    assert item.limiting_factors == [("triceps", 90), ("chest", 85), ("front-delts", 78)]


def test_an_exercise_without_a_primary_muscle_has_no_freshness_and_says_why():
    item = assess(lift(forearms=45), fatigued(forearms=20))
    assert figures(item) == (0, 20, -10, "not-recommended")
    assert item.explanation == "No muscle works hard enough in this exercise to count as primary"


@pytest.mark.parametrize(("engagement", "freshness"), [(49, 100), (50, 80)])
def test_a_muscle_is_primary_from_half_engagement(engagement, freshness):
    assert assess(lift(chest=90, triceps=engagement), fatigued(triceps=40)).freshness == freshness


def test_a_muscle_at_zero_engagement_neither_limits_nor_costs():
    item = assess(lift(chest=90, triceps=0), fatigued(triceps=100))
    assert (item.score, item.limiting_factors) == (100, [])


def test_exhausted_pecs_give_the_bench_press_a_warning_beside_its_explanation():
    item = bench(chest=85, triceps=40, front_delts=30)
    assert item.limiting_factors == [("chest", 85)]
    assert item.warnings == ["Pecs are 85% fatigued and may limit performance"]
    assert item.explanation == "Primary muscles need more recovery time"


@pytest.mark.parametrize(
    ("fatigue", "limiting", "status"),
    [(66, [], "excellent"), (67, [("triceps", 67)], "suboptimal")],
)
def test_a_muscle_limits_only_above_66(fatigue, limiting, status):
    item = bench(triceps=fatigue)
    assert (item.limiting_factors, item.status) == (limiting, status)


@pytest.mark.parametrize(
    ("freshness", "helper_fatigue", "status"),
    [
        (92, 0, "excellent"),
        (90, 0, "excellent"),
        (89, 0, "good"),
        (75, 0, "good"),
        (70, 0, "good"),
        (69, 0, "suboptimal"),
        (50, 0, "suboptimal"),
        (49, 0, "not-recommended"),
        (60, 85, "suboptimal"),
        (50, 85, "suboptimal"),
        (30, 90, "not-recommended"),
    ],
)
def test_status_follows_freshness_and_limiting_factors(freshness, helper_fatigue, status):
    assert bench(chest=100 - freshness, triceps=helper_fatigue).status == status


def test_status_uses_the_unrounded_mean():
    assert assess(lift(chest=80, lats=80), fatigued(chest=10, lats=11)).status == "good"


@pytest.mark.parametrize(
    ("fatigue", "sentence"),
    [
        ({"triceps": 32}, "All muscles fully recovered - maximum training potential"),
        ({"triceps": 33}, "Main muscles fully recovered - triceps are 67% recovered"),
        ({"triceps": 66}, "Main muscles fully recovered - triceps are 34% recovered"),
        ({"chest": 25}, "Main muscles mostly recovered - pecs are 75% recovered"),
        (
            {"chest": 25, "triceps": 50},
            "Main muscles mostly recovered - triceps are 50% recovered",
        ),
        ({"chest": 75}, "Primary muscles need more recovery time"),
    ],
)
def test_the_explanation_says_what_decided_the_status(fatigue, sentence):
    assert bench(**fatigue).explanation == sentence


def test_main_muscles_are_not_called_fully_recovered_while_one_is_tired():
    deadlift = lift(glutes=80, hamstrings=70, lower_back=70, quads=50, forearms=30)
    item = assess(deadlift, fatigued(quads=36, forearms=50))
    assert item.status == "excellent"
    assert item.explanation == "Main muscles mostly recovered - forearms are 50% recovered"


def test_middling_freshness_names_the_least_recovered_primary_not_a_helper():
    item = assess(lift(chest=80, lats=60, biceps=20), fatigued(chest=30, lats=45, biceps=60))
    assert (item.status, item.explanation) == ("suboptimal", "Lats are only 55% recovered")


def test_one_limiting_muscle_is_the_explanation():
    item = assess(lift(triceps=80, chest=40), fatigued(triceps=40, chest=85))
    assert item.explanation == "Pecs are 85% fatigued and may limit performance"


def test_of_several_limiting_muscles_the_worst_explains_and_all_warn():
    pullover = lift(lats=80, chest=40, triceps=20, front_delts=30)
    item = assess(pullover, fatigued(chest=85, triceps=90, front_delts=70))
    assert item.explanation == "Triceps are 90% fatigued and may limit performance"
    assert item.warnings == [
        "Triceps are 90% fatigued and may limit performance",
        "Pecs are 85% fatigued and may limit performance",
        "Front delts are 70% fatigued and may limit performance",
    ]


def test_the_default_target_is_the_most_engaged_muscle_then_the_first_slug():
    item = assess(lift(triceps=80, chest=80, abs=20), fatigued(triceps=30))
    assert (item.target, item.risk) == ("chest", 16)


def test_the_worked_example_in_the_manual():
    press = shipped("Barbell Bench Press")
    assert press.engaged == {"chest": 90, "front-delts": 45, "triceps": 45}
    sets = entry(press, (40, 10), *[(80, 10)] * 5)
    recovery = calculate_recovery([workout(sets, hours_ago=24)], NOW)
    assert recovery.percents == fatigued(chest=28, front_delts=14, triceps=14)
    pecs = recovery.muscles["chest"]
    assert (pecs.top_contributors[0].volume, pecs.status) == (4400, "yellow")
    assert pecs.trainable_at == NOW + timedelta(hours=22)
    assert pecs.fresh_at == NOW + timedelta(hours=113)
    item = assess(press, recovery.percents)
    assert figures(item) == (72, 28, 58, "good")
    assert item.explanation == "Main muscles mostly recovered - pecs are 72% recovered"
    assert (item.risk, item.risk_level.name) == (6, "low")
    assert assess(press, recovery.percents, "triceps").risk == 16


@quick
@given(any_percents, any_recovery)
def test_any_exercise_has_a_bounded_score_and_an_explanation(muscles, recovery):
    item = assess(lift(**muscles), recovery)
    assert -50 <= item.score <= 100
    assert item.explanation


@quick
@given(any_percents, any_recovery)
def test_a_fresher_body_never_scores_lower(muscles, recovery):
    rested = {muscle: min(100, percent + 7) for muscle, percent in recovery.items()}
    assert assess(lift(**muscles), rested).score >= assess(lift(**muscles), recovery).score
