"""A programme goes on from what was lifted, and from what the gym can load."""

from decimal import Decimal
from uuid import uuid4

import pytest
from django.urls import reverse
from django.utils import timezone

from recommendations.coach.reasons import Step
from tests.support.factories import log_workout
from tests.support.programmes import do_session, programme, sets_of, start_session
from tests.support.sets import blocks
from training.equipment.gyms import create_gym, switch_to
from training.log.programmes.shipped import SHIPPED
from training.log.programmes.store import copy_programme, start_programme
from training.log.workouts.finish_workout import finish_workout
from training.log.workouts.sets import Figures, log_set

SQUAT, BENCH, CURL, ROW = "back-squat", "barbell-bench-press", "dumbbell-curl", "dumbbell-row"
EASY, RIGHT, HARD = 6, 8, 9.5


def run_one(athlete, slug, weight, lift, **more):
    """A programme of one lift on one day."""
    text = f'name = "Own"\ndays = [{{ lifts = ["{slug}"] }}]\nlifts.{slug} = {{ {lift} }}\n'
    own = athlete.programmes.create(name="Own", text=text)
    start_programme(own, {slug: weight}, {slug: "kg"}, **more)
    return own


def log(athlete, workout, weight, reps, rpe=None, kind="normal"):
    figures = Figures("kg", Decimal(str(weight)), reps, rpe=rpe and Decimal(str(rpe)), kind=kind)
    log_set(athlete, uuid4(), workout.entries.first().uuid, figures, timezone.now())


def lift(athlete, *sets):
    """The next session's first lift, and nothing else."""
    workout = start_session(athlete)
    for each in sets:
        log(athlete, workout, *each)
    finish_workout(athlete, workout.uuid, timezone.now())
    return workout


def asked(slug):
    return [(weight, reps) for weight, reps, _ in sets_of(programme(), slug)]


def summary(client, workout):
    return client.get(reverse("workout-summary", args=[workout.pk])).text


def gym_with_dumbbells(athlete, **weights):
    gym = create_gym(athlete, "home-dumbbells", str(uuid4()))
    gym.weights = {"unit": "kg", **weights}
    gym.save()
    switch_to(gym)


LINEAR = 'sets = "5x5", rule = "linear", add_kg = 2.5'
DOUBLE = 'sets = "3x8-12", rule = "double", add_kg = 2'


def test_lifting_more_moves_the_reference_there_first(client, athlete):
    run_one(athlete, SQUAT, 60, LINEAR)
    workout = lift(athlete, *[(80, 5)] * 5)
    assert asked(SQUAT) == [(82.5, 5)] * 5
    assert "goes up to 82.5 kg" in summary(client, workout)


def test_a_range_goes_on_at_the_weight_that_was_lifted(athlete):
    run_one(athlete, CURL, 8, DOUBLE)
    lift(athlete, *[(14, 10)] * 3)
    assert asked(CURL) == [(14, 11)] * 3


def test_lifting_less_offers_that_weight(client, athlete):
    own = run_one(athlete, SQUAT, 100, LINEAR)
    workout = lift(athlete, *[(80, 5)] * 5)
    assert "Go on from 80 kg instead" in summary(client, workout)
    assert asked(SQUAT)[0] == (100, 5)
    for _ in range(2):
        client.post(reverse("programme-steer", args=[own.pk]), {"do": "take", "lift": SQUAT})
    assert asked(SQUAT)[0] == (80, 5)


def test_reps_drop_only_with_the_next_loadable_weight(client, athlete):
    gym_with_dumbbells(athlete, dumbbell_step=2)
    run_one(athlete, CURL, 10, 'sets = "3x6-12", rule = "double", add_kg = 1.25')
    workout = lift(athlete, *[(10, 12)] * 3)
    assert asked(CURL) == [(10, 12)] * 3
    assert "stays at 10 kg" in summary(client, workout)
    lift(athlete, *[(10, 12)] * 3)
    assert asked(CURL) == [(12, 6)] * 3


def test_a_failed_attempt_is_a_miss(client, athlete):
    run_one(athlete, SQUAT, 100, LINEAR)
    workout = lift(athlete, *[(100, 5)] * 4, (100, 0))
    assert "stays at 100 kg: miss 1 of 3" in summary(client, workout)


def test_a_capped_lift_neither_passes_nor_fails(athlete):
    gym_with_dumbbells(athlete, heaviest_dumbbell=12)
    run_one(athlete, ROW, 24, DOUBLE)
    for _ in range(3):
        do_session(athlete)
    gym_with_dumbbells(athlete, heaviest_dumbbell=40)
    assert asked(ROW) == [(24, 8)] * 3


def test_the_reference_stops_at_the_heaviest_dumbbell(client, athlete):
    gym_with_dumbbells(athlete, heaviest_dumbbell=24)
    run_one(athlete, "goblet-squat", 24, DOUBLE)
    for _ in range(3):
        lift(athlete, *[(24, 12)] * 3)
    assert "Move on" in client.get("/plan/").text
    gym_with_dumbbells(athlete, heaviest_dumbbell=40)
    assert asked("goblet-squat")[0][0] == 24


@pytest.mark.parametrize("first", [(25, 5), (27.5, 5, None, "warmup")])
def test_a_light_first_set_costs_only_its_own_row(athlete, first):
    programme("--start", "531-bbb", "--weight", "barbell-overhead-press=42.5")
    own = athlete.programmes.get(is_running=True)
    lift(athlete, first, (30, 5), (35, 9), (20, 10))
    own.refresh_from_db()
    passed = {each["cycle_passed"] for each in own.summary["standings"].values()}
    assert passed == {True, None}


def test_a_training_max_that_is_far_out_is_only_offered_a_change(client, athlete):
    run_one(athlete, BENCH, 60, 'sets = "2x5 @70%, 1x5+ @85%"')
    workout = lift(athlete, (40, 5), (40, 5), (80, 8))
    assert asked(BENCH)[-1] == (50, 5)
    assert "Change the training max to 90 kg" in summary(client, workout)


def test_the_search_goes_on_across_sets_and_sessions(athlete):
    programme("--start", "5x5")
    workout = start_session(athlete)
    for weight in (20, 30, 37.5, 45, 52.5):
        [block, *_] = blocks(workout)
        assert block["targets"][0]["figures"]["weight"] == str(weight)
        assert [label for label, _ in block["efforts"]] == ["Easy", "Right", "Hard"]
        log(athlete, workout, weight, 5, EASY)
    finish_workout(athlete, workout.uuid, timezone.now())
    assert asked(SQUAT)[0] == (60, 5)
    lift(athlete, *[(60, 5, RIGHT)] * 5)
    assert asked(SQUAT)[0] == (60, 5)
    lift(athlete, *[(60, 5, EASY)] * 5)
    assert asked(SQUAT)[0] == (62.5, 5)


def test_a_lift_with_one_set_gets_trial_sets_until_it_is_hard(athlete):
    run_one(athlete, SQUAT, 20, 'sets = "1x5", rule = "linear"', search_steps={SQUAT: 7.5})
    workout = start_session(athlete)
    for weight, feeling in ((20, EASY), (30, EASY), (37.5, HARD)):
        [row] = blocks(workout)[0]["targets"]
        assert row["figures"]["weight"] == str(weight)
        log(athlete, workout, weight, 5, feeling)
    assert blocks(workout)[0]["targets"] == []
    finish_workout(athlete, workout.uuid, timezone.now())
    assert asked(SQUAT) == [(32.5, 5)]


def test_a_new_exercise_does_not_take_over_the_old_ones_weight(client, athlete):
    programme("--start", "gzclp", "--weight", f"{BENCH}=120")
    own = athlete.programmes.get()
    url = reverse("programme-swap", args=[own.pk])
    client.post(f"{url}?lift=bench-t2", {"exercise": "dumbbell-bench-press"})
    assert asked("dumbbell-bench-press")[0][0] <= 10


@pytest.mark.parametrize("slug", SHIPPED)
def test_first_weights_never_warn(client, athlete, slug):
    for each, weight in ((SQUAT, 100), (BENCH, 20), ("deadlift", 140), (CURL, 4)):
        log_workout(athlete, {each: [(weight, 3)] * 3})
    programme("--start", slug)
    assert Step.BEYOND.value not in client.get(athlete.programmes.get().get_absolute_url()).text


def test_a_weight_that_may_be_a_typo_is_only_offered(client, athlete):
    run_one(athlete, SQUAT, 60, LINEAR)
    workout = lift(athlete, *[(200, 5)] * 5)
    assert asked(SQUAT)[0] == (62.5, 5)
    assert "Go on from 200 kg instead" in summary(client, workout)


def test_a_search_waits_for_its_answer(athlete):
    run_one(athlete, CURL, 4, DOUBLE, search_steps={CURL: 1})
    do_session(athlete)
    assert blocks(start_session(athlete))[0]["reason"] == Step.SEARCHING.value


def test_going_on_offers_the_copy_that_was_run(client, athlete):
    programme("--start", "5x5")
    original = athlete.programmes.get()
    do_session(athlete)
    copy_programme(original, "A copy")
    athlete.programmes.filter(pk=original.pk).update(is_running=False, text=original.text + "\n")
    assert client.get(reverse("programme-shipped", args=["5x5"])).context["stopped"] == original
