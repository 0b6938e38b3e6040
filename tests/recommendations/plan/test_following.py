"""A lifter follows Today for weeks, through the API, and sometimes departs from it."""

from collections import Counter
from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from recommendations.coach.next_sets.related import PROPORTIONS
from tests.support.factories import log_workout
from tests.support.programmes import programme
from tests.support.sets import blocks, slugs_on, start_form
from training.equipment.gyms import create_gym, switch_to
from training.library.harder import HARDER
from training.library.shipped import shipped_lifts
from training.log.lookups import workout_in_progress

BENCH, ROW, SQUAT = "barbell-bench-press", "barbell-row", "back-squat"
PUSH = {BENCH: [(80, 10)] * 4, "barbell-overhead-press": [(45, 10)] * 4}
PUSH |= {"dumbbell-fly": [(14, 12)] * 3, "triceps-pushdown": [(30, 12)] * 3}
PULL = {"lat-pulldown": [(65, 10)] * 4, ROW: [(60, 10)] * 4, "dumbbell-curl": [(12, 10)] * 3}
LEGS = {SQUAT: [(80, 8)] * 3, "romanian-deadlift": [(95, 8)] * 3, "leg-extension": [(40, 12)] * 3}
DAYS = {"Push": PUSH, "Pull": PULL, "Legs": LEGS}


def ago(days):
    return timezone.now() - timedelta(days)


def plan_at(client, days_ago=0, **query):
    return client.get("/api/plan", {"at": ago(days_ago).isoformat(), "whole": True} | query).json()


def follow(client, days_ago, without=(), **query):
    plan = plan_at(client, days_ago, **query)
    entries = [
        {
            "exercise": each["slug"],
            "prescription": each["prescription"],
            "sets": [
                {k: target[k] for k in ("weight", "reps", "seconds")} for target in each["targets"]
            ],
        }
        for each in plan["exercises"]
        if each["slug"] not in without
    ]
    body = {"started_at": ago(days_ago), "day": plan["day"], "entries": entries}
    stored = client.put(f"/api/workouts/{uuid4()}", body, "application/json").json()
    assert (stored["day"], stored["title"]) == (plan["day"], plan["name"])
    assert [e["prescription"] for e in stored["entries"]] == [e["prescription"] for e in entries]
    return plan


def sets_of(plan):
    return {each["slug"]: each["sets"] for each in plan["exercises"]}


def logged(athlete, titles, last_days_ago):
    for place, title in enumerate(reversed(titles)):
        log_workout(athlete, DAYS[title], title=title, started_at=ago(last_days_ago + 2 * place))


def test_a_new_account_takes_a_starters_days_in_turn_and_trains_its_hamstrings(client):
    plans = [follow(client, days_ago) for days_ago in range(20, 0, -2)]
    assert [plan["name"] for plan in plans] == ["Full body A", "Full body B"] * 5
    assert "romanian-deadlift" in sets_of(plans[1])


def test_a_day_outlasts_any_number_of_cuts_and_swaps(client, athlete):
    logged(athlete, ["Push"] * 3, 135)
    client.post(f"/exercises/{BENCH}/prefer/", {"preference": "hidden"})
    names = [follow(client, days_ago, minutes=24)["name"] for days_ago in range(131, 2, -4)]
    assert names == ["Push"] * 33
    client.post(f"/exercises/{BENCH}/prefer/")
    assert sets_of(plan_at(client)) == {slug: len(sets) for slug, sets in PUSH.items()}


def test_a_cut_does_not_take_the_same_lift_every_time(client, athlete):
    logged(athlete, ["Push"] * 3, 30)
    done = Counter(
        s for days in range(26, 2, -4) for s in sets_of(follow(client, days, minutes=18))
    )
    assert done.keys() == PUSH.keys()


def test_a_lift_that_is_skipped_twice_running_leaves_the_day(client, athlete, time_machine):
    logged(athlete, ["Push"] * 3, 4)
    for is_offered in (True, True, False):
        page = client.get("/")
        assert ("dumbbell-fly" in slugs_on(page)) == is_offered
        client.post("/plan/start/", start_form(page))
        workout = workout_in_progress(athlete)
        for entry in workout.entries.exclude(exercise__slug="dumbbell-fly"):
            for position in range(entry.planned_sets):
                entry.sets.create(position=position, weight=30, unit="kg", reps=10)
        client.post(f"/workouts/{workout.pk}/finish/")
        time_machine.move_to(timezone.now() + timedelta(4))


@pytest.mark.parametrize("is_saved", [False, True])
def test_after_one_hard_push_workout_fresh_muscles_lead(client, athlete, is_saved):
    workout = log_workout(athlete, PUSH, title="Push", started_at=ago(1.5))
    if is_saved:
        client.post(f"/workouts/{workout.pk}/routine/")
    plan = plan_at(client)
    assert {plan["name"], *(other["name"] for other in plan["alternatives"])} == DAYS.keys()
    assert plan["name"] != "Push"


def test_one_saved_routine_does_not_take_over(client, athlete):
    logged(athlete, [*DAYS] * 3, 20)
    client.post(f"/workouts/{athlete.workouts.filter(title='Push').first().pk}/routine/")
    assert Counter(follow(client, days)["name"] for days in range(18, 0, -2)) == dict.fromkeys(
        DAYS, 3
    )


def test_saving_the_days_as_routines_changes_no_target_and_makes_a_rotation(client, athlete):
    logged(athlete, ["Push", "Pull", "Legs", "Pull", "Push", "Legs"], 2)
    before = plan_at(client)
    client.post("/routines/from-log/")
    after = plan_at(client)
    assert (after["basis"], after["exercises"]) == ("Next in your rotation", before["exercises"])


@pytest.mark.parametrize(("hours", "sets"), [(30, None), (60, 3), (80, 4)])
def test_a_low_main_muscle_costs_sets_and_the_step_up_but_brings_no_swap(
    client, athlete, hours, sets
):
    log_workout(athlete, PUSH, title="Push", started_at=ago(9))
    client.post(f"/workouts/{athlete.workouts.get().pk}/routine/")
    log_workout(athlete, {"machine-fly": [(100, 10)] * 14}, started_at=ago(hours / 24))
    plan = client.get(f"/plan/?day=routine-{athlete.routines.get().pk}").context
    assert not any(pick.replaces for pick in plan["plan"].picks)
    bench = plan["workout"].slots[0]
    assert bench.advice.top.work == (11 if sets == 4 else 10)
    assert bench.slot.sets == (sets or 3)


@pytest.mark.parametrize(
    ("title", "hidden", "stand_in"),
    [("Pull", "lat-pulldown", "pulldown"), ("Legs", "romanian-deadlift", "hinge")],
)
def test_a_stand_in_is_the_nearest_loaded_lift(client, athlete, title, hidden, stand_in):
    logged(athlete, [title] * 3, 5)
    client.post(f"/exercises/{hidden}/prefer/", {"preference": "hidden"})
    [pick] = (each for each in client.get("/").context["plan"].picks if each.replaces)
    assert (pick.slot.lift.family, pick.slot.lift.needs_weight) == (stand_in, True)
    follow(client, 0)
    assert athlete.workouts.first().entries.exclude(stood_in_for="").get().stood_in_for == hidden


def test_a_spared_shoulder_brings_no_rotator_cuff_exercise(client):
    client.post("/settings/joints/", {"joint": "shoulder"})
    offered = client.get("/api/recommendations").json()["recommendations"]
    assert [each["slug"] for each in offered if "ternal-rotation" in each["slug"]] == []


@pytest.mark.parametrize(("days", "says", "share"), [(16, "pick up", 1), (25, "ease back", 0.9)])
def test_a_break_is_judged_once_for_the_whole_workout(client, athlete, days, says, share):
    for days_ago in (days + 18, days + 9):
        log_workout(athlete, PUSH, title="Push", started_at=ago(days_ago))
    log_workout(athlete, dict(list(PUSH.items())[:3]), title="Push", started_at=ago(days))
    plan = plan_at(client)
    assert says in plan["basis"]
    for each in plan["exercises"]:
        (weight, reps), *_ = PUSH[each["slug"]]
        assert share - 0.1 < each["next_load"]["weight"] / weight <= share
        assert each["next_load"]["count"] == reps


def test_one_tap_moves_on_to_a_harder_variation_and_the_day_keeps_it(client, athlete, time_machine):
    switch_to(create_gym(athlete, "bodyweight"))
    day = {"push-up": [(0, 22)] * 3, "air-squat": [(0, 12)] * 3, "crunch": [(0, 12)] * 3}
    for days_ago in (12, 8, 4):
        log_workout(athlete, day, title="Home", started_at=ago(days_ago))
    harder = plan_at(client)["exercises"][0]["harder"]
    client.post("/plan/start/", start_form(client.get("/")))
    workout = workout_in_progress(athlete)
    assert f"Move on to {harder['name']}" in blocks(workout)[0]["advice"]
    client.post(f"/entries/{workout.entries.first().pk}/swap/", {"for_good": harder["slug"]})
    for entry in workout.entries.filter(planned_sets=3):
        entry.sets.create(position=0, unit="kg", reps=10)
    client.post(f"/workouts/{workout.pk}/finish/")
    time_machine.move_to(timezone.now() + timedelta(4))
    assert slugs_on(client.get("/")) == [harder["slug"], "air-squat", "crunch"]


def test_the_harder_variations_are_in_the_library():
    named = {*HARDER, *(slug for slugs in HARDER.values() for slug in slugs)}
    assert named - {lift.slug for lift in shipped_lifts()} == set()


def test_a_programmes_day_sent_back_is_its_session(client, athlete):
    programme("--start", "5x5")
    names = [follow(client, days_ago)["name"] for days_ago in (6, 4, 2)]
    assert names[0] == names[2] != names[1]
    assert athlete.workouts.exclude(programme=None).count() == 3


def test_a_prescription_that_cannot_be_read_is_refused(client):
    entry = {"exercise": BENCH, "prescription": "3x", "sets": [{"reps": 5}]}
    body = {"started_at": ago(1), "entries": [entry]}
    answer = client.put(f"/api/workouts/{uuid4()}", body, "application/json")
    assert answer.json()["error"].startswith("entries.0.prescription: “3x”")


def first_targets(client, slug):
    return client.get("/api/targets", {"exercise": slug}).json()["sets"]


@pytest.mark.parametrize(
    ("known", "done", "new", "lightest", "heaviest"),
    [
        ("goblet-squat", (24, 20), "dumbbell-front-squat", 12, 16),
        ("cable-fly", (20, 12), "dumbbell-fly", 7, 10),
        ("leg-press", (180, 10), "dumbbell-lunge", 12, 16),
        ("barbell-overhead-press", (47.5, 8), "dumbbell-shoulder-press", 14, 16),
        (BENCH, (80, 5), "barbell-overhead-press", 25, 35),
        (BENCH, (80, 5), "dumbbell-curl", 6, 10),
        (BENCH, (80, 5), "dumbbell-external-rotation", 1, 4),
    ],
)
def test_a_first_try_is_cautious_but_in_proportion(
    client, athlete, known, done, new, lightest, heaviest
):
    log_workout(athlete, {known: [done] * 3}, started_at=ago(5))
    assert lightest <= first_targets(client, new)[-1]["weight"] <= heaviest


def test_the_proportions_are_of_the_library():
    assert PROPORTIONS["exercises"].keys() <= {lift.slug for lift in shipped_lifts()}
    assert PROPORTIONS["families"].keys() <= {lift.family for lift in shipped_lifts()}


def test_moving_on_in_the_logger_leaves_the_outgrown_reps_behind(client, athlete):
    for days_ago in (12, 8, 4):
        log_workout(athlete, {"push-up": [(0, 23)] * 3}, title="Home", started_at=ago(days_ago))
    client.post("/plan/start/", start_form(client.get("/?day=Home")))
    entries = workout_in_progress(athlete).entries
    old = entries.get(exercise__slug="push-up")
    client.post(f"/entries/{old.pk}/swap/", {"for_good": "decline-push-up"})
    assert old.rep_min >= 20
    assert entries.get(exercise__slug="decline-push-up").rep_min is None


def test_stopping_after_a_miss_leaves_the_day_its_sets(client, athlete, time_machine):
    for days_ago in (12, 8, 4):
        log_workout(athlete, {SQUAT: [(115, 5)] * 3} | PULL, title="A", started_at=ago(days_ago))
    for reps in ((4, 3), (4, 3), (3, 3)):
        client.post("/plan/start/", start_form(client.get("/?day=A")))
        workout = workout_in_progress(athlete)
        for entry in workout.entries.all():
            counts = reps if entry.exercise.slug == SQUAT else [entry.rep_max] * 2
            for position, count in enumerate(counts):
                entry.sets.create(position=position, weight=115, unit="kg", reps=count)
        client.post(f"/workouts/{workout.pk}/finish/")
        time_machine.move_to(timezone.now() + timedelta(5))
    sets = {
        pick.slot.lift.slug: pick.slot.sets for pick in client.get("/?day=A").context["plan"].picks
    }
    assert (sets[SQUAT], sets[ROW]) == (3, 2)


def test_one_day_for_the_whole_body_leads_and_has_starters_beside_it(client, athlete):
    for days_ago in range(32, 0, -4):
        log_workout(
            athlete, LEGS | PULL | {BENCH: PUSH[BENCH]}, title="All", started_at=ago(days_ago)
        )
    plan = plan_at(client)
    assert plan["name"] == "All"
    assert "Upper" in [other["name"] for other in plan["alternatives"]]


def test_another_days_tile_names_the_lift_that_it_would_start_with(client, athlete):
    switch_to(create_gym(athlete, "home-dumbbells"))
    [other] = client.get("/").context["plan"].others
    [first, *_] = client.get("/", {"day": other.day.key}).context["plan"].picks
    assert first.replaces
    assert f"<small>{first.slot.lift.name}</small>" in client.get("/").content.decode()
