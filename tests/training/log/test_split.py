from dataclasses import replace

import pytest

from tests.support.situations import routine, session
from training.log.split import days_of, name_by_content, worth_saving

PUSH = ["Barbell Bench Press", "Dumbbell Fly", "Barbell Overhead Press", "Triceps Pushdown"]
PULL = ["Lat Pulldown", "Barbell Row", "Dumbbell Curl"]


def log(*days, titles=()):
    titles = [*titles, *[""] * len(days)]
    return [
        replace(session(*day, days_ago=2 * (len(days) - place)), title=titles[place])
        for place, day in enumerate(days)
    ]


def lifts_by_day(workouts, routines=()):
    days = days_of(workouts, routines)
    return {day.name: [slot.lift.name for slot in day.outline.slots] for day in days}


@pytest.mark.parametrize(
    ("titles", "names"),
    [
        (["Mirror", "Wings"] * 2, ["Mirror", "Wings"]),
        ([], ["Push", "Pull"]),
        (["Morning Workout", "Treino da noite"] * 2, ["Push", "Pull"]),
        (["Gym"] * 4, ["Push", "Pull"]),
        (["Week 1 a", "Week 1 b", "Week 2 a", "Week 2 b"], ["Push", "Pull"]),
    ],
)
def test_days_are_named_by_a_title_that_tells_them_apart_or_else_by_content(titles, names):
    found = lifts_by_day(log(PUSH, PULL, PUSH, PULL, titles=titles))
    assert found == dict(zip(names, [PUSH, PULL], strict=True))


@pytest.mark.parametrize("adapted", [PUSH[2:], ["Machine Chest Press", *PUSH[1:]]])
@pytest.mark.parametrize("times", [2, 6])
def test_an_adapted_workout_does_not_become_the_day(adapted, times):
    workouts = log(*[PUSH] * times, adapted, titles=["Push"] * (times + 1))
    assert lifts_by_day(workouts) == {"Push": PUSH}


def test_a_lasting_change_does():
    changed = ["Machine Chest Press", *PUSH[1:]]
    assert lifts_by_day(log(*[PUSH] * 6, *[changed] * 3)) == {"Push": changed}


def test_a_routine_takes_in_the_workouts_that_are_like_it():
    [saved, other] = days_of(log(PUSH, PULL, PUSH), [routine(*PUSH)])
    assert (len(saved.done), other.name) == (2, "Pull")


def test_namesakes_keep_their_letters():
    first = ["Back Squat", "Barbell Bench Press", "Barbell Row"]
    second = ["Deadlift", "Leg Press", "Barbell Overhead Press", "Lat Pulldown"]
    for workouts in (log(first, second, first), log(first, second, first, second, second)):
        assert lifts_by_day(workouts) == {"Full body A": first, "Full body B": second}


@pytest.mark.parametrize(
    ("lifts", "name"),
    [
        (["Back Squat", "Leg Extension", "Crunch"], "Legs"),
        (["Barbell Bench Press", "Dumbbell Fly"], "Chest"),
        (["Dumbbell Curl", "Triceps Pushdown"], "Arms"),
        (["Barbell Bench Press", "Lat Pulldown"], "Chest and back"),
        ([*PUSH, *PULL], "Upper body"),
        (["Crunch", "Plank"], "Core"),
    ],
)
def test_a_name_says_what_is_trained(lifts, name):
    assert name_by_content(routine(*lifts).slots) == name


def test_the_days_worth_saving_come_in_the_order_in_which_they_were_last_done():
    saved = worth_saving(days_of(log(PUSH, PULL, PULL, PUSH)))
    assert [day.outline.slots[0].lift.name for day in saved] == [PULL[0], PUSH[0]]
