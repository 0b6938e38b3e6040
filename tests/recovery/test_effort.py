from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recovery.algorithm import calculate_recovery
from recovery.effort import EFFORT
from recovery.personal import Profile
from tests.support.values import NOW, entry, quick, shipped, workout
from training.log.values import LoggedSet

BENCH = shipped("Barbell Bench Press")
LIFTS = [
    (BENCH, 80),
    (shipped("Back Squat"), 100),
    (shipped("Pull-Up"), 0),
    (shipped("Dumbbell Lateral Raise"), 8),
    (shipped("Band Pull-Apart"), 0),
]
each_lift = pytest.mark.parametrize(("lift", "kg"), LIFTS, ids=[lift.slug for lift, _ in LIFTS])

any_set = st.builds(
    LoggedSet,
    weight_kg=st.sampled_from([0, 20, 60, 100]),
    reps=st.integers(0, 15),
    kind=st.sampled_from(["normal", "normal", "warmup", "failure"]),
    rpe=st.sampled_from([None, None, 1, 7, 10]),
)
any_entry = st.builds(
    lambda pair, sets: entry(pair[0], *sets, bodyweight_kg=75),
    st.sampled_from(LIFTS),
    st.lists(any_set, min_size=1, max_size=4),
)
any_workout = st.builds(
    lambda entries, hours: workout(*entries, hours_ago=hours),
    st.lists(any_entry, min_size=1, max_size=2),
    st.integers(0, 170) | st.integers(0, 20 * 168),
)
any_log = st.lists(any_workout, max_size=8)


def percents(log, hours=0):
    return calculate_recovery(log, NOW + timedelta(hours=hours), Profile(EFFORT)).percents


def session(lift, count, done, hours_ago=0):
    return workout(entry(lift, *[done] * count, bodyweight_kg=75), hours_ago=hours_ago)


def weekly(count, kg=80):
    return [session(BENCH, count, (kg, 8), hours_ago=170 * week) for week in range(1, 12)]


@each_lift
def test_three_easy_sets_are_green_within_a_day(lift, kg):
    log = [session(lift, 3, LoggedSet(kg, 8, rpe=6))]
    assert percents(log, 24)[lift.main_muscle] >= 80


@each_lift
@pytest.mark.parametrize("rpe", [None, 8, 10])
def test_four_hard_sets_are_not_green_at_once_but_are_in_two_days(lift, kg, rpe):
    log = [session(lift, 4, LoggedSet(kg, 8, rpe=rpe))]
    assert percents(log)[lift.main_muscle] < 80 <= percents(log, 48)[lift.main_muscle]


@each_lift
def test_ten_sets_to_failure_are_not_green_in_two_days_but_are_in_four(lift, kg):
    log = [session(lift, 10, LoggedSet(kg, 8, kind="failure"))]
    assert percents(log, 48)[lift.main_muscle] < 80 <= percents(log, 96)[lift.main_muscle]


@each_lift
def test_light_and_bodyweight_lifts_tire_their_muscles_as_bench_presses_do(lift, kg):
    benched = percents([session(BENCH, 5, (80, 8))])["chest"]
    assert percents([session(lift, 5, (kg, 8))])[lift.main_muscle] == pytest.approx(benched, abs=7)


@pytest.mark.parametrize(
    ("lift", "done"),
    [
        (shipped("Plank"), LoggedSet(seconds=60)),
        (shipped("Farmer's Walk"), LoggedSet(30, is_blank=True)),
    ],
)
def test_holds_and_carries_tire_muscles(lift, done):
    assert percents([session(lift, 4, done)])[lift.main_muscle] < 80


@pytest.mark.parametrize("done", [LoggedSet(80, 8, kind="warmup"), LoggedSet(80, 0)])
def test_warm_ups_and_sets_without_a_repetition_cost_nothing(done):
    assert percents([session(BENCH, 5, done)])["chest"] == 100


def test_a_set_is_judged_against_the_recent_best_unless_it_has_an_rpe():
    history = weekly(6, kg=100)
    light, heavy, strained = (
        percents([*history, session(BENCH, 6, done)])["chest"]
        for done in [(40, 8), (100, 8), LoggedSet(40, 8, rpe=10)]
    )
    assert light > 90
    assert heavy == strained < 40


def test_sets_without_a_weight_are_not_judged_against_loaded_ones():
    assert percents([*weekly(6), session(BENCH, 6, (0, 8))])["chest"] < 40


@pytest.mark.parametrize("count", [6, 10, 16])
def test_the_typical_workout_gives_about_seventy_percent_fatigue(count):
    assert 15 <= percents([*weekly(count), session(BENCH, count, (80, 8))])["chest"] <= 35


def test_two_sets_do_not_exhaust_a_muscle_that_never_gets_more():
    assert percents([*weekly(2), session(BENCH, 2, (80, 8))])["chest"] == 75


def test_history_ends_at_twelve_weeks():
    today = session(BENCH, 6, (60, 8))
    inside, outside = (session(BENCH, 12, (120, 8), 12 * 168 + more) for more in (0, 1))
    assert percents([outside, today]) == percents([today]) != percents([inside, today])


@quick
@given(any_log)
def test_recovery_is_a_percentage_that_never_falls_in_rest(log):
    course = [percents(log, hours) for hours in (0, 1, 24, 100, 168)]
    for muscle in course[0]:
        figures = [each[muscle] for each in course]
        assert figures == sorted(figures)
        assert figures[0] >= 0
        assert figures[-1] == 100


def test_nothing_jumps_at_the_edge_of_the_window():
    log = [session(shipped("Back Squat"), 40, (100, 8))]
    assert percents(log, 167.9) == percents(log, 168.1)


@quick
@given(any_log)
def test_the_order_of_workouts_and_entries_does_not_matter(log):
    backwards = [replace(each, entries=each.entries[::-1]) for each in reversed(log)]
    assert percents(backwards) == percents(log)


@quick
@given(any_log)
def test_reading_more_than_thirteen_weeks_changes_nothing(log):
    stretch = [each for each in log if each.started_at >= NOW - timedelta(weeks=13)]
    assert percents(stretch) == percents(log)
