from dataclasses import replace
from datetime import timedelta

import pytest

from benchmarks.plans import assert_rules
from recommendations.plan import build_plan
from recovery.algorithm import HOUR, calculate_recovery
from tests.support.situations import routine, session, situation
from tests.support.values import NOW
from training.equipment.shipped import PRESETS
from training.library.lift import CATEGORIES
from training.library.muscles import MUSCLES
from training.log.week_answers import Answers

PUSH = ["Barbell Bench Press", "Barbell Overhead Press", "Triceps Pushdown"]
PULL = ["Lat Pulldown", "Barbell Row", "Dumbbell Curl"]
LEGS = ["Back Squat", "Leg Extension", "Lying Leg Curl"]


def names(plan):
    return [pick.slot.lift.name for pick in plan.picks]


@pytest.mark.parametrize("gym", PRESETS)
@pytest.mark.parametrize("category", ["", *CATEGORIES])
def test_a_newcomer_gets_a_workout_in_any_gym_and_time(gym, category):
    today = situation(gym=gym)
    assert len(build_plan(today, [], 60, category).picks) >= 2
    for minutes in (3, 10, 25, 60):
        assert_rules(today, build_plan(today, [], minutes, category), minutes, category)


def test_the_freshest_routine_is_kept_as_it_is():
    legs = routine(*LEGS, sets=6, routine_id=2)
    plan = build_plan(situation(sore=["chest"]), [routine(*PUSH), legs])
    assert (plan.routine_id, tuple(pick.slot for pick in plan.picks)) == (2, legs.slots)


def test_a_break_does_not_erase_the_split():
    turns = [
        session(*day, days_ago=300 - place) for place, day in enumerate([PUSH, PULL, LEGS] * 3)
    ]
    plan = build_plan(situation(older=tuple(turns)), [])
    assert (plan.name, names(plan), plan.basis[:14]) == ("Push", PUSH, "After 41 weeks")
    assert {other.day.name for other in plan.others} == {"Pull", "Legs"}


def test_a_day_without_its_main_muscle_gives_way_to_another():
    push = replace(routine(*PUSH, "Dumbbell Lateral Raise"), name="Push", in_rotation=True)
    legs = replace(routine(*LEGS, routine_id=2), in_rotation=True)
    plan = build_plan(situation(sore=["chest"]), [push, legs])
    assert names(plan) == LEGS
    assert plan.basis.endswith(". Push can wait, as pecs are 25% recovered")
    assert plan.others[0].least_ready.muscle == "chest"


def rotation(*days):
    return [
        replace(routine(*day, routine_id=pk), in_rotation=True) for pk, day in enumerate(days, 1)
    ]


def test_a_routine_that_was_done_out_of_turn_is_not_done_again_at_once():
    days = [LEGS, PUSH, PULL, ["Deadlift", "Leg Press", "Standing Calf Raise"]]
    done = [
        replace(session(*days[pk - 1], days_ago=20 - 3 * place), routine_id=pk)
        for place, pk in enumerate([1, 2, 3, 4, 2, 1])
    ]
    assert build_plan(situation(*done), rotation(*days)).routine_id == 3


def test_a_built_week_keeps_a_low_day_in_its_place_with_fewer_sets():
    later = map(situation(sore=["quads"]).after, range(72))
    today = next(each for each in later if each.recovery.percents["quads"] >= 45)
    days = rotation(LEGS, PUSH)
    assert names(build_plan(today, days)) == PUSH
    plan = build_plan(replace(today, answers=Answers()), days)
    assert (names(plan), [pick.slot.sets for pick in plan.picks]) == (LEGS, [2, 2, 3])


def test_following_the_advice_for_weeks_gives_every_day_its_turn():
    done = [
        session(*day, days_ago=70 - 2 * i) for i, day in enumerate([PULL, PUSH, LEGS, PUSH] * 3)
    ]
    offered = []
    for days_ago in range(46, 0, -2):
        at = NOW - timedelta(days_ago)
        today = replace(situation(*done), recovery=calculate_recovery(done, at), today=at.date())
        plan = build_plan(today, [])
        offered.append(plan.name)
        done.append(session(*names(plan), days_ago=days_ago))
    assert all(set(offered[i : i + 6]) == {"Push", "Pull", "Legs"} for i in range(len(offered) - 5))


@pytest.mark.parametrize("minutes", [30, 45, 60, 90])
def test_a_length_that_is_asked_for_is_filled(minutes):
    today = situation(session(*PUSH, days_ago=4), session(*PUSH, days_ago=8))
    plan = build_plan(today, [], minutes)
    assert_rules(today, plan, minutes)
    assert plan.minutes >= 0.8 * minutes
    assert set(PUSH) <= set(names(plan))


def test_a_plan_that_stays_short_says_why():
    assert build_plan(situation(), [routine(*PUSH)], 90).basis.endswith("a routine or programme")
    assert build_plan(situation(), [], 300).basis.endswith("no other useful exercise fits")


def test_minutes_go_by_the_lifters_own_pace():
    workouts = (session(*PUSH, days_ago=days) for days in (12, 8, 4))
    timed = (replace(each, ended_at=each.started_at + timedelta(minutes=45)) for each in workouts)
    assert build_plan(situation(*timed), []).minutes == 45


def test_one_set_is_not_a_workout():
    assert not situation(session("Crunch", days_ago=0, sets=[(0, 20)])).done_for_today


def test_yesterday_is_not_repeated_however_light():
    light = [(1, 5)] * 3
    today = situation(session(*PULL, days_ago=2), session(*PUSH, days_ago=1, sets=light))
    assert names(build_plan(today, [])) == PULL


def test_among_fresh_workouts_the_one_that_usually_comes_next_wins():
    turns = zip([PUSH, PULL, LEGS, PUSH], [20, 17, 13, 10], strict=True)
    today = situation(*(session(*day, days_ago=days) for day, days in turns))
    assert names(build_plan(today, [])) == PULL


def test_a_limited_exercise_is_swapped_in_its_place():
    row = build_plan(situation(sore=["lower-back"]), [routine(*PULL)]).picks[1]
    assert row.slot.lift.family == "row"
    assert row.reason == "Replaces Barbell Row, as spinal erectors are 25% recovered"


def test_hidden_lifts_and_rested_muscles_stay_out():
    today = situation(rested=["hamstrings"], hidden=frozenset({"back-squat"}))
    plan = build_plan(today, [routine(*LEGS, "Standing Calf Raise")])
    assert_rules(today, plan, 60)
    assert plan.left_out == ("Lying Leg Curl is left out, as you are resting your hamstrings",)


def test_a_scrap_is_rounded_out_with_compounds_first():
    plan = build_plan(situation(session("Dumbbell Curl", days_ago=9)), [])
    assert [pick.slot.lift.compound for pick in plan.picks] == [True, True, False]


def test_a_short_time_costs_sets_and_then_isolation_work():
    plan = build_plan(situation(), [routine(*PUSH, sets=5)], minutes=12)
    assert names(plan) == PUSH[:2]
    assert plan.left_out == ("Triceps Pushdown is left out to fit 12 minutes",)


def test_no_time_means_no_picks():
    assert not build_plan(situation(), [], minutes=2).picks


def test_extras_are_only_for_muscles_behind_their_target():
    assert build_plan(situation(), []).extras[0].reason.endswith("0 of 10 sets in the last 7 days")
    assert not build_plan(situation(weekly_sets=0), []).extras


def test_after_a_workout_it_is_done_for_today():
    assert build_plan(situation(session(*PUSH, days_ago=0)), []).done_for_today


def test_rest_lasts_until_the_first_hour_with_a_workout():
    today = situation(sore=MUSCLES)
    plan = build_plan(today, [])

    def picks_at(moment):
        recovery = calculate_recovery((), moment, today.profile)
        return build_plan(replace(today, recovery=recovery), []).picks

    assert not plan.picks
    assert picks_at(plan.rest_until)
    assert not picks_at(plan.rest_until - HOUR)


def test_rest_has_no_end_when_waiting_would_not_help():
    plan = build_plan(situation(rested=MUSCLES), [])
    assert (plan.picks, plan.rest_until) == ((), None)


def test_a_day_that_is_mostly_spared_waits():
    today = situation(session(*PUSH, "Barbell Wrist Curl", days_ago=5), session(*LEGS, days_ago=2))
    today = replace(today, profile=replace(today.profile, spared={"shoulder": None, "elbow": None}))
    assert names(build_plan(today, [])) == LEGS


def test_a_focus_takes_the_day_that_is_all_of_that_kind():
    mixed = [session(*PUSH, "Dumbbell Curl", days_ago=days) for days in (20, 15, 10)]
    plan = build_plan(situation(*mixed, session(*PULL, days_ago=3)), [], category="pull")
    assert (plan.name, set(PULL) <= set(names(plan))) == ("Pull", True)
