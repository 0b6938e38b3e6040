"""The rules of a built week, over every preset gym and kind of answer."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta
from itertools import product

import pytest

from recommendations.situation import Situation
from recommendations.week.builder import build_week
from recommendations.week.movements import MOVEMENTS, can_be_loaded
from recommendations.week.preview import preview_days
from recommendations.week.shortfalls import Lack
from recovery.algorithm import calculate_recovery
from recovery.personal import NEUTRAL
from tests.support.values import NOW, entry, shipped, workout
from training.equipment.shipped import PRESET_INVENTORIES
from training.library.muscles import MUSCLES
from training.library.shipped import shipped_lifts
from training.log.history.weekly_sets import planned_sets
from training.log.week_answers import GOALS, Answers

BIG = ("chest", "lats", "quads", "hamstrings", "glutes")
SECOND = ("side-delts", "triceps", "biceps", "rhomboids")


def situation_in(gym, workouts=(), extras=(), **more):
    recovery = calculate_recovery(workouts, NOW)
    inventory = PRESET_INVENTORIES[gym] | dict(extras)
    lifts = shipped_lifts()
    return Situation(lifts, tuple(workouts), NEUTRAL, recovery, inventory, NOW.date(), **more)


def slots_of(week):
    return [slot for day in week.days for slot in day.slots]


def assert_rules(gym, answers):
    situation = situation_in(gym)
    week = build_week(situation, answers)
    slots, minutes = slots_of(week), answers.days * answers.minutes
    sets, by_kind = planned_sets(slots), Counter()
    for slot in slots:
        by_kind.update({f"{slot.lift.category}": slot.sets, f"a {slot.lift.family}": slot.sets})
        assert 2 <= slot.sets <= 5
        assert slot.lift.fits(situation.inventory)
    assert len(week.days) == answers.days
    for stem in ("Full body", "Upper", "Lower", "Push", "Pull", "Legs"):
        names = [day.name for day in week.days if day.name.startswith(stem)]
        assert names == sorted(set(names))
    assert by_kind["a squat"] + by_kind["a lunge"] > 0
    assert 0 < by_kind["a hinge"] + by_kind["a deadlift"] <= 6
    assert 0 < max(by_kind["push"], by_kind["pull"]) <= 1.5 * min(by_kind["push"], by_kind["pull"])
    if "pull-up-bar" in situation.inventory:
        assert by_kind["a pull-up"] + by_kind["a pulldown"] > 0
    least = 10 if answers.goal == "size" and minutes >= 225 and not answers.favoured else 4
    assert min(sets[muscle] for muscle in BIG) >= least
    if gym != "bodyweight" and minutes >= 135:
        assert min(sets[muscle] for muscle in SECOND) >= 4
    assert max(sets.values()) <= 24
    said = {each.name for each in week.shortfalls}
    assert all(sets[muscle] >= 12 or MUSCLES[muscle] in said for muscle in answers.favoured)
    for day in week.days:
        assert max(planned_sets(day.slots).values()) <= 12
        taken = 3 * sum(slot.sets for slot in day.slots)
        assert taken <= answers.minutes
        assert taken >= 0.8 * answers.minutes or day.name in said
        compounds = [slot.lift.compound for slot in day.slots]
        assert compounds == sorted(compounds, reverse=True)
        assert len({slot.lift for slot in day.slots}) == len(day.slots)
    if answers.goal == "strength":
        for families in (("squat",), ("bench-press", "push-up")):
            heavy = [slot for slot in slots if slot.lift.family in families]
            lift, times = Counter(slot.lift for slot in heavy).most_common(1)[0]
            assert times >= 2
            if lift.is_on_barbell:
                assert sum(slot.lift == lift and slot.rep_max <= 5 for slot in heavy) >= 2


@pytest.mark.parametrize(
    ("gym", "answers"),
    [
        ("bodyweight", Answers("size", 2, 30)),
        ("home-barbell", Answers("strength", 3, 45)),
        ("home-dumbbells", Answers("size", 5, 45)),
        ("full-gym", Answers("general", 6, 90, ("biceps", "calves"))),
    ],
)
def test_some_weeks_keep_the_rules(gym, answers):
    assert_rules(gym, answers)


@pytest.mark.sweep
@pytest.mark.parametrize(("gym", "goal"), list(product(PRESET_INVENTORIES, GOALS)))
def test_every_week_keeps_the_rules(gym, goal):
    for days, minutes in product(range(2, 7), (30, 45, 60, 90, 120)):
        assert_rules(gym, Answers(goal, days, minutes))


@pytest.mark.sweep
@pytest.mark.parametrize("gym", PRESET_INVENTORIES)
def test_any_muscle_can_be_favoured(gym):
    for muscle, (days, minutes) in product(MUSCLES, ((2, 30), (3, 60), (4, 60))):
        assert_rules(gym, Answers("general", days, minutes, (muscle,)))


@pytest.mark.parametrize("muscle", MUSCLES)
def test_with_time_and_a_full_gym_a_favoured_muscle_gets_twelve_sets(muscle):
    week = build_week(situation_in("full-gym"), Answers("size", 4, 60, (muscle,)))
    assert planned_sets(slots_of(week))[muscle] >= 12


def test_every_staple_is_in_the_library_and_is_no_feat():
    slugs = {slug for movement in MOVEMENTS.values() for slug in movement.lifts}
    assert slugs <= {lift.slug for lift in shipped_lifts() if lift.family not in ("clean", "jump")}


def test_a_pull_up_bar_brings_a_vertical_pull():
    week = build_week(situation_in("bodyweight", extras={"pull-up-bar": 1}), Answers("size", 2, 30))
    assert "pull-up" in {slot.lift.slug for slot in slots_of(week)}


def test_the_lifters_own_lifts_come_first_unless_they_cannot_be_loaded():
    own = [entry(shipped(name), *[(20, 10)] * 3) for name in ("Machine Chest Press", "Air Squat")]
    week = build_week(situation_in("full-gym", [workout(*own, hours_ago=100)]), Answers())
    lifts = {slot.lift for slot in slots_of(week)}
    assert shipped("Machine Chest Press") in lifts
    assert all(can_be_loaded(lift) for lift in lifts if lift.compound)


def test_it_is_repeatable_and_keeps_to_what_is_hidden_spared_or_left_out():
    situation = situation_in("full-gym", hidden=frozenset({"back-squat"}))
    situation = replace(situation, profile=replace(NEUTRAL, spared={"shoulder": None}))
    answers = Answers(left_out=("calves", "biceps"))
    week = build_week(situation, answers)
    assert week == build_week(situation, answers)
    assert not any(situation.rules_out(slot.lift) for slot in slots_of(week))
    assert not {slot.lift.main_muscle for slot in slots_of(week)} & {"calves", "biceps"}


def test_a_wish_that_cannot_be_met_is_named():
    week = build_week(situation_in("bodyweight"), Answers("size", 2, 30, ("side-delts",)))
    assert [each.name for each in week.shortfalls] == ["Side delts"]
    nothing = build_week(situation_in("bodyweight"), Answers(left_out=tuple(MUSCLES)))
    assert (nothing.days, nothing.shortfalls[0].lack) == ((), Lack.FEWER_DAYS)


def test_a_slow_lifters_few_sets_go_to_the_floors_first():
    done = entry(shipped("Back Squat"), *[(100, 5)] * 10)
    starts = (NOW - timedelta(days) for days in (9, 12, 15))
    log = [workout(done, started_at=at, ended_at=at + timedelta(minutes=62)) for at in starts]
    week = build_week(situation_in("full-gym", log), Answers("size", 3, 45, ("side-delts",)))
    sets = planned_sets(slots_of(week))
    assert min(sets[muscle] for muscle in BIG) >= 4
    assert "Side delts" in {each.name for each in week.shortfalls}


LEGS = ("quads", "hamstrings", "glutes", "calves", "adductors")


def test_without_legs_the_days_are_pushes_and_pulls():
    week = build_week(situation_in("home-barbell"), Answers("size", 6, 60, (), LEGS))
    assert sorted(day.name for day in week.days) == [
        f"{name} {letter}" for name in ("Pull", "Push") for letter in "ABC"
    ]
    assert all(day.slots[0].lift.compound for day in week.days)
    assert planned_sets(slots_of(week))["abs"] >= 4


def test_what_is_left_out_is_spared_or_else_the_week_says_so():
    answers = Answers("strength", 3, 45, (), ("quads", "lower-back"))
    week = build_week(situation_in("full-gym"), answers)
    assert not {"deadlift", "barbell-row"} & {slot.lift.slug for slot in slots_of(week)}
    (said,) = (each for each in week.shortfalls if each.lack is Lack.STILL_WORKED)
    assert "Romanian Deadlift" in str(said)


def test_a_kept_variation_comes_before_the_lift_of_the_log():
    log = [workout(entry(shipped("Barbell Bench Press"), *[(80, 5)] * 3), hours_ago=100)]
    variation = shipped("Dumbbell Bench Press")
    week = build_week(situation_in("full-gym", log), Answers(), [variation])
    assert {s.lift for s in slots_of(week) if s.lift.family == "bench-press"} == {variation}


def test_a_coach_would_not_query_these_weeks():
    def slots(gym, *answers):
        return slots_of(build_week(situation_in(gym), Answers(*answers)))

    long = slots("full-gym", "size", 6, 120, ("calves", "abs"))
    assert max(Counter(slot.lift for slot in long if not slot.lift.compound).values()) == 3
    assert max(planned_sets(slots("home-dumbbells", "strength", 4, 60)).values()) <= 18
    short = {slot.lift.slug: slot.sets for slot in slots("full-gym", "size", 2, 30)}
    assert min(short["back-squat"], short["barbell-bench-press"]) >= 3
    assert "deadlift" not in {slot.lift.slug for slot in slots("full-gym", "strength", 4, 30)}


def test_a_beginner_is_offered_only_common_swaps():
    situation, answers = situation_in("home-barbell"), Answers("strength", 4, 60)
    days = preview_days(situation, answers, build_week(situation, answers))
    offered = " ".join(lift.slug for d in days for row in d.rows for lift in row.offers.values())
    assert "front-squat" in offered
    assert not [word for word in ("larsen", "spoto", "reverse-grip", "thruster") if word in offered]
