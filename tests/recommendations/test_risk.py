from fractions import Fraction
from math import floor

import pytest
from hypothesis import given

from recommendations.risk import RiskTuning, collateral_risk, exhausted_helpers, risk_level
from tests.support.values import any_muscle, any_percents, any_recovery, fatigued, lift, quick
from training.library.muscles import MUSCLES
from training.library.shipped import shipped_lifts

PUSHDOWN = lift(triceps=90, forearms=10)
BENCH = lift(chest=70, triceps=75, front_delts=30)
SQUAT = lift(quads=90, glutes=60, hamstrings=40)


def exact_risk(exercise, target, recovery):
    total = weights = Fraction(0)
    for muscle, engagement in exercise.engagements:
        if muscle != target and engagement:
            fatigue = 100 - recovery[muscle]
            weight = 1 if engagement >= 30 else Fraction(1, 2)
            total += Fraction(fatigue * engagement, 100) * weight * (2 if fatigue >= 70 else 1)
            weights += weight
    return min(100, floor(total / weights + Fraction(1, 2))) if weights else 0


@pytest.mark.parametrize(
    ("exercise", "target", "fatigue", "score", "level"),
    [
        (PUSHDOWN, "triceps", {"triceps": 45, "forearms": 20}, 2, "low"),
        (PUSHDOWN, "triceps", {"forearms": 80}, 16, "low"),
        (BENCH, "chest", {"chest": 30, "triceps": 15, "front_delts": 15}, 8, "low"),
        (BENCH, "chest", {"chest": 30, "triceps": 25, "front_delts": 25}, 13, "low"),
        (BENCH, "triceps", {"triceps": 45, "chest": 80}, 56, "medium"),
        (BENCH, "triceps", {"triceps": 45, "chest": 80, "front_delts": 40}, 62, "high"),
        (SQUAT, "quads", {"quads": 40, "glutes": 75, "hamstrings": 70}, 73, "high"),
    ],
)
def test_risk_is_the_weighted_mean_over_supporting_muscles(exercise, target, fatigue, score, level):
    risk = collateral_risk(exercise, target, fatigued(**fatigue))
    assert (risk, risk_level(risk).name) == (score, level)


@pytest.mark.parametrize(
    ("scores", "display"),
    [
        ((0, 25, 29), ("low", "green", "✓", "Low risk of tiring other muscles")),
        ((30, 50, 59), ("medium", "yellow", "⚠", "Moderate impact on other muscles")),
        ((60, 75, 100), ("high", "red", "⚠", "High risk - may overtrain supporting muscles")),
    ],
)
def test_each_level_has_its_colour_icon_and_tooltip(scores, display):
    assert {(x.name, x.colour, x.icon, x.tooltip) for x in map(risk_level, scores)} == {display}


@pytest.mark.parametrize(("fatigue", "score"), [(50, 20), (69, 28), (70, 56), (75, 60)])
def test_a_helper_counts_double_from_70_percent_fatigue(fatigue, score):
    assert collateral_risk(lift(lats=90, biceps=40), "lats", fatigued(biceps=fatigue)) == score


@pytest.mark.parametrize(("engagement", "score"), [(70, 21), (30, 9), (29, 6), (15, 3)])
def test_a_helper_under_30_percent_engagement_weighs_half(engagement, score):
    row = lift(lats=90, biceps=50, forearms=engagement)
    assert collateral_risk(row, "lats", fatigued(forearms=60)) == score


def test_a_muscle_without_a_state_counts_as_fresh():
    assert collateral_risk(SQUAT, "quads", {"glutes": 50}) == 15


def test_zero_engagement_does_not_dilute_the_mean():
    row = lift(lats=90, biceps=50, abs=0)
    assert collateral_risk(row, "lats", fatigued(biceps=60, abs=90)) == 30


@pytest.mark.parametrize("curl", [lift(biceps=95), lift(biceps=95, forearms=0)])
def test_pure_isolation_has_no_risk(curl):
    assert collateral_risk(curl, "biceps", dict.fromkeys(MUSCLES, 0)) == 0


@pytest.mark.parametrize(
    ("engagement", "fatigue", "score"), [(10, 35, 4), (10, 25, 3), (50, 59, 30)]
)
def test_an_exact_half_rounds_up(engagement, fatigue, score):
    row = lift(lats=90, biceps=engagement)
    assert collateral_risk(row, "lats", fatigued(biceps=fatigue)) == score


@pytest.mark.parametrize(("recovery", "score"), [(0, 100), (150, 0)])
def test_risk_is_kept_between_0_and_100(recovery, score):
    assert collateral_risk(lift(lats=90, biceps=80), "lats", {"biceps": recovery}) == score


def test_an_exhausted_helper_is_named_even_when_fresh_ones_hide_it():
    recovery = fatigued(biceps=90)
    crowded = lift(lats=90, biceps=45, traps=40, rhomboids=40, forearms=20)
    assert collateral_risk(lift(lats=90, biceps=45), "lats", recovery) == 81
    assert collateral_risk(crowded, "lats", recovery) == 23
    assert exhausted_helpers(crowded, "lats", recovery) == [("biceps", 90)]


def test_exhausted_helpers_start_at_70_come_worst_first_and_omit_the_target():
    row = lift(lats=90, biceps=45, traps=40, forearms=20, abs=0)
    recovery = fatigued(lats=99, biceps=70, traps=69, forearms=85, abs=99)
    assert exhausted_helpers(row, "lats", recovery) == [("forearms", 85), ("biceps", 70)]


@pytest.mark.parametrize(
    ("change", "score"),
    [
        ({}, 57),
        ({"overfatigue_threshold": 81}, 30),
        ({"major_weight": 2.0}, 66),
        ({"minor_weight": 0.3}, 64),
        ({"overfatigue_multiplier": 1.5}, 43),
    ],
)
def test_each_tuning_parameter_takes_effect(change, score):
    row, recovery = lift(lats=90, biceps=50, forearms=20), fatigued(biceps=80, forearms=50)
    assert collateral_risk(row, "lats", recovery, RiskTuning(**change)) == score


@quick
@given(any_percents, any_muscle, any_recovery)
def test_risk_equals_the_computation_in_fractions(muscles, target, recovery):
    exercise = lift(**muscles)
    assert collateral_risk(exercise, target, recovery) == exact_risk(exercise, target, recovery)


@pytest.mark.parametrize("step", [0, 7, 37])
def test_every_shipped_exercise_has_the_exact_risk_for_each_of_its_muscles(step):
    recovery = {muscle: index * step % 101 for index, muscle in enumerate(MUSCLES)}
    cases = [(exercise, target) for exercise in shipped_lifts() for target in exercise.engaged]
    assert len(cases) > 250
    for exercise, target in cases:
        expected = exact_risk(exercise, target, recovery)
        assert collateral_risk(exercise, target, recovery) == expected, (exercise.name, target)
