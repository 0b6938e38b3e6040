"""Advice is remembered by what bears on its exercise, and that is all that it depends on."""

import pytest

from recommendations.coach import Coach
from recommendations.workout.coached import coach_alone
from tests.support.situations import session, situation
from tests.support.values import shipped
from training.log.outline import Slot

BENCH, SQUAT, PRESS = "Barbell Bench Press", "Back Squat", "Dumbbell Bench Press"
CURL, NEVER_DONE = "Dumbbell Curl", "Front Squat"
LOG = [
    session(*names, days_ago=days_ago, sets=((weight, 12),) * 3)
    for days_ago in (30, 12, 8, 4)
    for names, weight in (((BENCH, SQUAT), 60), ((PRESS,), 22.5), ((CURL,), 17.5))
]


def advice(*workouts, names=(BENCH, SQUAT, PRESS, CURL, NEVER_DONE), **fields):
    return coach_alone(situation(*workouts, **fields), [Slot(shipped(name)) for name in names])


@pytest.mark.parametrize("sore", [(), ("chest",)])
@pytest.mark.parametrize("today", [[], [session(SQUAT, days_ago=0.01, sets=((90, 5),) * 3)]])
def test_it_is_what_a_coach_that_knows_everything_gives(monkeypatch, sore, today):
    def shown():
        return [(a.sets, a.reason, a.choices()) for a in advice(*LOG, *today, sore=sore)]

    narrowed = shown()
    monkeypatch.setattr(Coach, "about", lambda coach, task: coach)
    assert shown() == narrowed


def test_a_set_costs_only_the_advice_that_it_bears_on():
    before = advice(*LOG)
    after = advice(*LOG, session(SQUAT, days_ago=0.01, sets=((90, 5),) * 3))
    is_kept = [old is new for old, new in zip(before, after, strict=True)]
    assert is_kept == [True, False, True, True, False]
