"""What the coach asks for before the first set."""

from dataclasses import replace

import pytest

from recommendations.coach import Coach, Task, advise
from recommendations.coach.reasons import Step
from tests.support.lifters import Lifter, sets_of, text_of
from tests.support.values import NOW, entry, fatigued, shipped, workout
from training.equipment.weights import GymWeights
from training.log.history.last_time import history_of
from training.log.outline import Slot
from training.log.values import LoggedSet

BENCH, DUMBBELLS, PULLDOWN = "Barbell Bench Press", "Dumbbell Bench Press", "Lat Pulldown"


def asked(lifter, **task):
    advice = lifter.advice(**task)
    return text_of(advice.sets), advice.reason.step


@pytest.mark.parametrize(
    ("sessions", "sets", "step"),
    [
        (["80x9 80x9 80x8"], "80x9 80x9 80x9", Step.MORE_REPS),
        (["80x12 80x12 80x12"], "82.5x10 82.5x10 82.5x10", Step.MORE_WEIGHT),
        (["80x5 80x5 80x5"], "82.5x5 82.5x5 82.5x5", Step.MORE_WEIGHT),
        (["60x5 70x3 82.5x1 70x5"], "60x5 70x3 85x1 70x5", Step.MORE_WEIGHT),
        (["50x15 50x12 50x9"], "50x15 50x12 50x10", Step.TRY_AGAIN),
        (["80x9@6 80x9@6"], "85x8 85x8", Step.FELT_EASY),
        (["80x9@10 80x8@10"], "80x9 80x8", Step.AT_LIMIT),
        (["80x8 80x8"] * 2 + ["55x8 55x8"], "80x8 80x8", Step.AFTER_LIGHT),
        (["97.5x5 97.5x5"] * 2 + ["100x5 100x3"] * 3, "95x5 95x5", Step.STALLED),
        (["80x9@9 80x9@9.5"] * 6, "77.5x9 77.5x9", Step.STALLED),
        (["80x9 80x9"] * 2 + ["100x1"], "80x10 80x9", Step.MORE_REPS),
    ],
)
def test_the_next_session(sessions, sets, step):
    assert asked(Lifter(BENCH).did(*sessions)) == (sets, step)


def test_a_pyramid_stays_a_pyramid():
    assert asked(Lifter(PULLDOWN).did("20x18 25x15 30x8"))[0] == "20x18 25x15 30x9"


@pytest.mark.parametrize("task", [{"title": "light"}, {"routine_id": 2}, {"reps": (8, 12)}])
def test_a_light_day_builds_on_the_last_light_day(task):
    lifter = Lifter("Deadlift").did("100x10 100x10", title="Light", routine_id=2)
    lifter.did("145x3 145x3", title="Heavy", routine_id=1)
    assert asked(lifter, **task)[0] == "100x11 100x11"


def test_unnamed_days_that_take_turns_are_told_apart():
    lifter = Lifter("Deadlift").did("100x9", "145x3", "100x10", "147.5x3")
    assert asked(lifter)[0] == "100x11"


def test_a_routine_with_new_reps_gets_a_weight_to_match():
    lifter = Lifter("Deadlift").did("145x3 145x3")
    assert asked(lifter, reps=(10, 12), routine_id=1) == ("112.5x10 112.5x10", Step.NEW_RANGE)


@pytest.mark.parametrize(("days", "weight"), [(10, 102.5), (25, 90), (90, 80), (900, 80)])
def test_a_break_is_eased_out_of(days, weight):
    assert Lifter(BENCH).did("100x5 100x5 100x5").advice(days_late=days).top.weight == weight


def test_nothing_more_is_asked_of_a_lift_that_is_not_recommended():
    lifter = Lifter(BENCH).did("80x12 80x12")
    assert asked(lifter, recovery=fatigued(chest=60, triceps=60)) == ("80x12 80x12", Step.TIRED)


def test_warm_ups_are_rows_that_shift_nothing():
    lifter = Lifter(BENCH).did("20x10w 60x5w 80x9 80x9")
    assert asked(lifter)[0] == "20x10w 60x5w 80x10 80x10"
    assert asked(lifter, done="20x10w")[0] == "60x5w 80x10 80x10"
    assert asked(lifter, warm_ups=False)[0] == "80x10 80x10"
    assert asked(lifter, done="80x10")[0] == "80x10"
    unused_to_them = Lifter(BENCH).did("100x9")
    assert asked(unused_to_them, warm_ups=True)[0] == "20x10w 50x5w 70x3w 85x1w 100x10"


@pytest.mark.parametrize(
    ("done", "left"),
    [("40x10", "60x8 80x6"), ("45x10", "60x8 80x6"), ("40x10 80x5", "80x5")],
)
def test_a_ramp_survives_a_changed_set(done, left):
    assert asked(Lifter(BENCH).did("40x10 60x8 80x5"), done=done)[0] == left


@pytest.mark.parametrize(("done", "left"), [("85x8", "85x8 85x8"), ("80x7", "80x7 80x7")])
def test_straight_sets_follow_what_was_done(done, left):
    assert asked(Lifter(BENCH).did("80x9 80x9 80x9"), done=done) == (left, Step.FOLLOWS)


def test_a_new_lift_starts_light_and_finds_its_weight():
    lifter = Lifter(BENCH)
    assert asked(lifter) == ("20x8 20x8 20x8", Step.FIRST_TIME)
    assert asked(lifter, done="20x8@6") == ("30x8 30x8", Step.EASY)
    assert asked(lifter, done="20x8@6 30x8@8") == ("30x8", Step.RIGHT)
    assert asked(lifter, done="20x8@6 30x6@9.5") == ("25x8", Step.HARD)
    assert asked(lifter.did("20x8@6 30x8@8 30x8"))[0] == "30x9 30x9 30x9"


def advice_after(*entries, name, gym=None, **fields):
    history = history_of([workout(*entries, hours_ago=72, **fields)])
    task = Task(Slot(shipped(name)), tuple(history.get(shipped(name).slug, ())))
    return advise(Coach(history, NOW.date(), fatigued(), gym or GymWeights()), task)


def test_a_new_lift_starts_from_a_related_one():
    advice = advice_after(entry(shipped(BENCH), (100, 5)), name=DUMBBELLS)
    assert (advice.top.weight, str(advice.reason).endswith(BENCH)) == (28, True)


@pytest.mark.parametrize(
    "done", [sets_of("135x9", "lb")[0], LoggedSet(61.235, 9), LoggedSet(61.2, 9)]
)
def test_a_lift_in_pounds_stays_in_pounds(done):
    advice = advice_after(entry(shipped(BENCH), done), name=BENCH)
    assert (advice.unit, text_of(advice.sets)) == ("lb", "135x10")
    assert all(choice.weight % 5 == 0 for choice in advice.choices())


@pytest.mark.parametrize(
    ("name", "last", "gym", "weight"),
    [
        (BENCH, 80, GymWeights(plates=(20, 10, 5, 0.5)), 81),
        (BENCH, 80, GymWeights(plates=(20, 10, 5, 2.5)), 85),
        (DUMBBELLS, 20, GymWeights(dumbbell_step=2.5), 22.5),
        (DUMBBELLS, 20, GymWeights(heaviest_dumbbell=20), 20),
        (DUMBBELLS, 30, GymWeights(heaviest_dumbbell=22.5), 22.5),
        (PULLDOWN, 49, GymWeights(machine_steps={"lat-pulldown": 7}), 56),
    ],
)
def test_a_step_is_one_that_the_gym_has(name, last, gym, weight):
    advice = Lifter(name, gym=gym).did(f"{last}x12 {last}x12").advice()
    assert advice.top.weight == weight
    assert max(choice.weight for choice in advice.choices()) <= (gym.heaviest_dumbbell or 1000)


def test_a_machines_steps_are_learned_in_each_gym():
    lifter = Lifter(PULLDOWN).did("40x12", "45x12", "50x12", gym_id=1).did("22x12", gym_id=2)
    assert replace(lifter, gym=GymWeights(1)).advice().top.weight == 55
    assert replace(lifter, gym=GymWeights(2)).advice().top.weight == 24.5


@pytest.mark.parametrize("logged", [30, -30])
def test_assistance_comes_off_and_has_no_sign(logged):
    advice = Lifter("Assisted Pull-Up").did(f"{logged}x12 {logged}x12").advice()
    assert advice.scale.entered(advice.top.weight) == 27.5


def test_a_hold_gets_longer():
    advice = advice_after(entry(shipped("Plank"), LoggedSet(seconds=45)), name="Plank")
    assert (advice.scale.is_timed, advice.top.work) == (True, 50)


@pytest.mark.parametrize(
    ("done", "left"),
    [("100x5@6", "107.5x5 107.5x5"), ("140x3@6 180x3@6", "187.5x3"), ("100x5", "100x5 100x5")],
)
def test_a_new_lift_at_the_lifters_own_weight_takes_no_leap(done, left):
    assert asked(Lifter("Back Squat"), done=done)[0] == left


def test_coarse_plates_step_to_the_next_weight_that_they_make():
    gym = GymWeights(bars={"barbell": 15}, plates=(20, 10, 5))
    lifter = Lifter(BENCH, gym=gym).did("65x3", title="Heavy").did("52.5x12 52.5x12", title="Light")
    assert lifter.advice(title="Light").top.weight == 55


def test_a_rack_that_ends_far_below_asks_for_more_reps_and_says_so():
    lifter = Lifter(DUMBBELLS, gym=GymWeights(heaviest_dumbbell=10)).did("24x8 24x8")
    assert asked(lifter) == ("10x20 10x20", Step.GYM_LIMIT)


def test_one_old_set_under_a_title_is_no_kind_of_day():
    lifter = (
        Lifter(BENCH, days_apart=10).did("60x2", title="A").did("67.5x8", "70x8", "70x9", title="B")
    )
    assert asked(lifter, title="A")[0] == "70x11"


def test_a_lighter_session_weeks_after_the_last_is_no_deload():
    lifter = Lifter(BENCH, days_apart=14).did("80x8", "80x8", "60x8")
    assert lifter.advice().top.weight == 60


def test_an_added_set_is_like_the_one_before_it():
    lifter = Lifter(BENCH).did("80x8 80x8 40x5", "80x8 80x8")
    assert asked(lifter, sets=3)[0] == "80x9 80x8 80x8"


def test_fewer_sets_cost_the_start_of_a_ramp_before_the_work():
    lifter = Lifter(BENCH).did("30x12 70x8 100x8 100x8 100x7")
    assert [each.weight for each in lifter.advice(sets=3).sets] == [70, 100, 100]


def after_being_asked(name, reps, *sessions, **fields):
    lifter = Lifter(name, **fields)
    for text in sessions:
        lifter._record(sets_of(text), reps)
    return lifter


@pytest.mark.parametrize("is_stored", [True, False])
@pytest.mark.parametrize(
    ("name", "sessions", "sets"),
    [
        (BENCH, ["100x12 100x12", "105x9 105x8", "110x5 110x5"], "100x8 100x8"),
        (BENCH, ["100x12 100x12", "102.5x8 102.5x7"], "102.5x8 102.5x8"),
        ("Dumbbell Curl", ["12x12 12x12", "14x3 14x2"], "10x12 10x12"),
    ],
)
def test_after_a_miss_the_range_is_asked_for_again(name, sessions, sets, is_stored):
    lifter = after_being_asked(name, (8, 12) if is_stored else None, *sessions)
    assert (asked(lifter)[0], lifter.advice().reps) == (sets, (8, 12))


def test_a_deload_keeps_the_reps_that_were_missed():
    lifter = Lifter(BENCH).did("112.5x5 112.5x5", *["115x4 115x3"] * 3)
    assert {each.work for each in lifter.advice().sets} == {5}


def test_a_range_stands_until_the_lifter_has_left_it_twice():
    lifter = after_being_asked(BENCH, (8, 12), "80x10 80x10", "100x3 100x3")
    assert (asked(lifter)[0], lifter.advice().reps) == ("80x11 80x11", (8, 12))
    lifter._record(sets_of("100x3 100x3"), (8, 12))
    assert (lifter.advice().top.weight, lifter.advice().reps) == (102.5, (3, 3))


def test_easy_is_a_real_step_even_if_only_the_last_set_says_so():
    assert asked(Lifter(BENCH).did("100x5 100x5 100x5@6")) == ("105x5 105x5 105x5", Step.FELT_EASY)


@pytest.mark.parametrize(
    ("before", "last", "sets"),
    [
        ("95x5@8", "100x5@6", "105x5"),
        ("95x5@6", "100x5@6", "107.5x5"),
        ("60x5@6", "65x5@6", "70x5"),
    ],
)
def test_easy_twice_running_is_a_longer_step_under_the_ceiling(before, last, sets):
    assert asked(Lifter(BENCH).did(before, last)) == (sets, Step.FELT_EASY)


@pytest.mark.parametrize(
    ("last", "sets"),
    [
        ("80x11 80x11", "80x13 80x13"),
        ("80x11 80x10", "80x11 80x11"),
        ("80x11 80x11@9", "80x12 80x12"),
        ("80x15 80x15", "85x14 85x14"),
    ],
)
def test_three_clean_gains_earn_a_longer_step_unless_rated_otherwise(last, sets):
    lifter = after_being_asked(BENCH, (8, 15), "80x8 80x8", "80x9 80x9", "80x10 80x10", last)
    assert asked(lifter)[0] == sets


def test_a_run_at_fixed_reps_keeps_its_small_steps():
    lifter = after_being_asked(BENCH, (5, 5), "100x5", "102.5x5", "105x5", "107.5x5")
    assert asked(lifter)[0] == "110x5"


@pytest.mark.parametrize(("name", "last"), [(BENCH, "80x12"), ("Pull-Up", "0x12")])
def test_a_session_at_the_limit_is_repeated_once_before_any_step(name, last):
    lifter = Lifter(name).did(f"{last}@10")
    assert asked(lifter) == (last, Step.AT_LIMIT)
    assert asked(lifter.did(f"{last}@10"))[1] in {Step.MORE_WEIGHT, Step.MORE_REPS}


def test_a_heavy_single_does_not_lead_the_sets_after_it():
    assert asked(Lifter(BENCH).did("140x1 115x9 115x9"))[0] == "140x1 115x10 115x10"


def test_on_a_new_lift_a_heavier_weight_keeps_the_reps_and_one_missed_rep_is_not_hard():
    lifter = Lifter(BENCH)
    assert {each.expected for each in lifter.advice(reps=(5, 5)).choices()} == {5}
    assert asked(lifter, reps=(5, 5), done="30x5")[0] == "30x5 30x5"
    assert asked(lifter, reps=(5, 5), done="30x4")[0] == "30x5 30x5"


def test_a_typed_warm_up_lifts_a_new_lifts_working_rows_above_it():
    assert asked(Lifter(BENCH), done="60x5w")[0] == "62.5x8 62.5x8 62.5x8"


@pytest.mark.parametrize(("last", "unit"), [(63, "kg"), (129.64, "lb"), (47.5, "lb")])
def test_one_odd_weight_makes_no_rung_on_a_bar(last, unit):
    advice = Lifter(BENCH, unit=unit).did(f"{last}x9 {last}x9").advice()
    weights = [each.weight for each in (*advice.sets, *advice.choices())]
    assert [weight % {"kg": 2.5, "lb": 5}[unit] for weight in weights] == [0] * len(weights)


def test_a_history_in_kilograms_gets_the_pounds_and_plates_of_its_gym():
    gym = GymWeights(unit="lb", is_unit_said=True)
    advice = Lifter(BENCH, gym=gym).did("100x5 100x5").advice()
    assert (advice.unit, advice.top.weight, advice.scale.ladder.plates[0]) == ("lb", 225, 45)


@pytest.mark.parametrize(
    ("name", "last", "is_outgrown"),
    [
        (DUMBBELLS, "24x12 24x12", True),
        (DUMBBELLS, "24x9 24x9", False),
        ("Push-Up", "0x20 0x20", True),
        ("Push-Up", "0x12 0x12", False),
    ],
)
def test_a_lift_is_outgrown_at_the_top_of_the_rack_or_past_twenty_reps(name, last, is_outgrown):
    lifter = Lifter(name, gym=GymWeights(heaviest_dumbbell=24)).did(last)
    assert lifter.advice().is_outgrown == is_outgrown


@pytest.mark.parametrize(
    ("done", "left"),
    [
        ("100x3", "85x8 85x8"),
        ("100x0", "77.5x8 77.5x8"),
        ("100x3 100x3", "100x3"),
        ("60x8", "60x8 60x8"),
        ("100x8@7", "100x8 100x8"),
    ],
)
def test_a_miss_does_not_become_the_next_sets_target(done, left):
    lifter = Lifter(BENCH).did(*["100x8 100x8 100x8"] * 3)
    assert asked(lifter, done=done, reps=(8, 12))[0] == left


def test_after_a_deload_the_missed_weight_is_not_the_next_step():
    lifter = Lifter("Back Squat").did(*["115x5 115x5"] * 3, "115x4 115x3", "115x3 115x3")
    assert asked(lifter.did("105x5 105x5"), reps=(5, 5))[0] == "107.5x5 107.5x5"


def test_a_failed_attempt_holds_the_weight_and_keeps_the_sets():
    lifter = Lifter(BENCH).did("95x5 95x5 95x5", "97.5x5 97.5x5 97.5x5", "100x5 100x5 100x0")
    assert asked(lifter) == ("100x5 100x5 100x5", Step.TRY_AGAIN)


@pytest.mark.parametrize(
    ("before", "reps", "first", "second"),
    [
        (["125x8 125x7", "135x4 125x7 125x6 100x10"], (3, 5), "127.5x3", (127.5, 4)),
        (["70x6 70x6 70x8 70x6"] * 3, (12, 15), "55x12", (55, 13)),
        (["70x10 70x10 70x10"] * 3, (15, 20), "57.5x15", (57.5, 16)),
        (["60x5 80x5 100x5"] * 3, (8, 12), "87.5x8", (87.5, 9)),
    ],
)
def test_a_new_range_is_in_straight_sets_and_is_built_on(before, reps, first, second):
    lifter = Lifter("Back Squat").did(*before)
    assert asked(lifter, reps=reps, sets=4) == (" ".join([first] * 4), Step.NEW_RANGE)
    lifter._record(sets_of(f"{first} " * 4), reps)
    assert [each[:2] for each in lifter.advice(reps=reps, sets=4).sets] == [second] * 4


def test_the_range_that_a_ramp_was_done_in_keeps_the_ramp():
    lifter = Lifter(PULLDOWN).did("20x18 25x15 30x8")
    assert asked(lifter, reps=lifter.advice().reps) == asked(lifter)
