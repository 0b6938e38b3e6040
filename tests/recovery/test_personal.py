from datetime import timedelta
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recovery.algorithm import calculate_recovery
from recovery.personal import FACTORS, FEELING_RANGES, Feeling, Profile
from recovery.read_profile import MODELS, QUESTIONS
from tests.support.values import NOW, entry, quick, shipped, workout

BENCH = shipped("Barbell Bench Press")
both_models = pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)


def benching(sets, hours_ago, **fields):
    return workout(entry(BENCH, *[(100, 10)] * sets), hours_ago=hours_ago, **fields)


def pecs(workouts, hours_later=0, **profile):
    at = NOW + timedelta(hours=hours_later)
    return calculate_recovery(workouts, at, Profile(**profile)).muscles["chest"].recovery_pct


def said(level):
    return (Feeling("chest", level, NOW),)


@both_models
def test_answers_and_paces_move_recovery_the_way_they_say(model):
    log = [benching(8, hours_ago=24)]
    slower = pecs(log, model=model, answers={"sleep": "short", "age": "60-up"})
    faster = pecs(log, model=model, paces={"chest": "faster"})
    assert slower < pecs(log, model=model) < faster
    assert pecs(log, model=model, paces={"quads": "slower"}) == pecs(log, model=model)


def test_no_combination_of_answers_leaves_the_bounds():
    half_lives = {
        Profile(
            answers=dict(zip(QUESTIONS, answers, strict=True)), paces={"chest": pace}
        ).half_life_of("chest")
        for *answers, pace in product(*FACTORS.values())
    }
    assert (min(half_lives), max(half_lives)) == (pytest.approx(48 * 0.7), 48 * 1.5)


@both_models
@pytest.mark.parametrize(
    ("sets", "level", "recovery"),
    [(0, "sore", 25), (0, "tired", 65), (0, "fresh", 100), (20, "fresh", 90), (20, "tired", 50)],
)
def test_a_report_corrects_the_muscle_at_once(model, sets, level, recovery):
    assert pecs([benching(sets, hours_ago=2)], model=model, feelings=said(level)) == recovery


def test_soreness_fades_and_says_nothing_about_earlier_times():
    recoveries = [pecs([], hours, feelings=said("sore")) for hours in (-1, 0, 36, 72, 168)]
    assert recoveries == [100, 25, 64, 84, 100]


def test_feeling_fresh_does_not_excuse_the_sets_that_follow():
    under_way = benching(8, hours_ago=1, ended_at=NOW + timedelta(minutes=30))
    assert pecs([under_way], 1, feelings=said("fresh")) == pecs([under_way], 1)


@both_models
@quick
@given(
    st.lists(st.tuples(st.integers(1, 15), st.integers(0, 200)), max_size=4),
    st.sampled_from(list(FEELING_RANGES)),
)
def test_recovery_never_falls_after_a_report_and_the_forecast_comes_true(model, log, level):
    workouts = [benching(sets, hours, id=n) for n, (sets, hours) in enumerate(log)]
    profile = {"model": model, "feelings": said(level)}
    hours = range(0, 190, 21)
    recoveries = [pecs(workouts, later, **profile) for later in hours]
    assert recoveries == sorted(recoveries)
    muscle = calculate_recovery(workouts, NOW, Profile(**profile)).muscles["chest"]
    assert [muscle.recovery_after(later) for later in hours] == recoveries
