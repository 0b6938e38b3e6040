import json
import re
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.utils import timezone

from tests.support.factories import AthleteFactory, SetFactory, log_workout
from tests.support.sets import blocks, outline_form, page_form, slugs_on, start_form
from training.equipment.gyms import stock_gym
from training.library.muscles import MUSCLES
from training.library.shipped import shipped_lifts
from training.log.lookups import get_lift, workout_in_progress
from training.log.outline import Outline, Slot
from training.log.routine_store import save_routine

PUSH = {
    "barbell-bench-press": [(80, 8)] * 3,
    "barbell-overhead-press": [(40, 8)] * 3,
    "dumbbell-lateral-raise": [(8, 12)] * 3,
    "triceps-pushdown": [(30, 12)] * 3,
}


@pytest.fixture
def pushed(athlete):
    return log_workout(athlete, PUSH, started_at=timezone.now() - timedelta(6), title="Push")


@pytest.fixture
def pull_day(client, athlete):
    """A routine with a barbell row, the day after heavy back extensions."""
    client.post("/routines/new/", {"starter": "Push / pull / legs"})
    athlete.routines.exclude(name="Pull").delete()
    yesterday = timezone.now() - timedelta(1)
    log_workout(athlete, {"back-extension": [(100, 10)] * 12}, started_at=yesterday)
    return athlete.routines.get()


def plan_json(*flags):
    call_command("plan", "--user", "ada", "--json", *flags, stdout=(output := StringIO()))
    return json.loads(output.getvalue())


def test_the_command_gives_sets_reasons_and_the_forecast_of_doing_it_all(client, athlete, pushed):
    plan = plan_json()
    assert [(item["slug"], item["sets"]) for item in plan["exercises"]] == [(s, 3) for s in PUSH]
    assert all(item["reason"] and item["status"] for item in plan["exercises"])
    assert plan["exercises"][0]["next_load"]["weight"] in (80, 82.5)
    asked = {e["slug"]: [(t["weight"], t["reps"]) for t in e["targets"]] for e in plan["exercises"]}
    log_workout(athlete, asked)
    recovery = client.get("/api/recovery").json()["muscles"]
    assert plan["forecast"] == {muscle: recovery[muscle]["recovery_pct"] for muscle in MUSCLES}
    assert plan_json()["done_for_today"]


def test_a_plan_can_be_edited_and_then_started_or_saved(client, athlete, pushed):
    page = client.get("/plan/?swap=barbell-bench-press:dumbbell-bench-press&drop=triceps-pushdown")
    assert (
        page.context["workout"].check.forecast["chest"]
        < page.context["situation"].recovery.percents["chest"]
    )
    form = start_form(page)
    client.post("/plan/start/", form)
    client.post("/plan/start/", form | {"save": "on"})
    expected = ["dumbbell-bench-press", "barbell-overhead-press", "dumbbell-lateral-raise"]
    for rows in (workout_in_progress(athlete).entries, athlete.routines.get().items):
        assert [row.exercise.slug for row in rows.all()] == expected


def test_a_plan_cannot_claim_another_athletes_routine(client):
    theirs = AthleteFactory().routines.create(name="Theirs", position=0)
    form = outline_form("Mine", "dip") | {"routine": theirs.pk}
    assert client.post("/plan/start/", form).status_code == 404


def test_bad_minutes_are_named(client):
    assert "Minutes: Enter a whole number" in client.get("/plan/?minutes=soon").text


def test_today_swaps_in_the_next_routine_what_its_check_warns_of(client, pull_day):
    assert "Replaces Barbell Row, as spinal erectors are" in client.get("/").text
    page = client.get(pull_day.get_absolute_url()).text
    assert re.search(r"Spinal erectors are \d+% recovered, after yesterday&#x27;s Back Ext", page)
    assert "will be ready for all of it" in page


def test_a_swap_for_good_changes_the_routine(client, pull_day):
    url = pull_day.get_absolute_url()
    swap = re.search(r'value="(barbell-row:(chest-supported.+?))"', client.get(url).text)
    client.post(f"{url}swap/", {"swap": swap[1]})
    assert pull_day.items.all()[1].exercise.slug == swap[2]


def test_a_swap_in_the_open_workout_keeps_the_sets_done(client, athlete, pull_day):
    client.post(f"/routines/{pull_day.pk}/start/")
    workout = workout_in_progress(athlete)
    row = SetFactory(entry=workout.entries.get(exercise__slug="barbell-row")).entry
    assert len(client.get(f"/entries/{row.pk}/swap/").context["swaps"]) == 3
    form = page_form(client.get(f"/entries/{row.pk}/swap/"), exercise="machine-row")
    for _ in range(2):
        client.post(f"/entries/{row.pk}/swap/", form)
    shown = [(each["key"], len(each["sets"] + each["targets"])) for each in blocks(workout)]
    assert shown[1:4] == [("barbell-row", 1), ("machine-row", 2), ("face-pull", 3)]
    assert pull_day.items.all()[1].exercise.slug == "barbell-row"


def offered(client):
    ranked = client.get("/api/recommendations").json()["recommendations"]
    return [*ranked, *plan_json()["exercises"]]


def test_a_hidden_exercise_is_offered_nowhere_until_it_is_cleared(client, pushed):
    url = "/exercises/barbell-bench-press/prefer/"
    client.post(url, {"preference": "hidden"})
    assert "barbell-bench-press" not in {item["slug"] for item in offered(client)}
    assert "Barbell Bench Press" in client.get("/settings/favourites/").text
    client.post(url)
    assert "barbell-bench-press" in {item["slug"] for item in offered(client)}


def test_a_favourite_joins_your_lifts_and_wins_ties(client):
    client.post("/exercises/hammer-curl/prefer/", {"preference": "favourite"})
    leaders = [item.lift.slug for item in client.get("/").context["leaders"]]
    assert (leaders[0], len(leaders)) == ("hammer-curl", 5)
    assert offered(client)[0]["slug"] == "hammer-curl"


def test_a_rested_muscle_gets_no_real_work(client, pushed):
    client.post("/muscles/front-delts/rest/", {"rest": "on"})
    assert max(item["engagement"].get("front-delts", 0) for item in offered(client)) < 30


def with_one_dumbbell(athlete):
    stock_gym(athlete.gyms.get(), {"dumbbells": 1, "bench": 1})


def test_with_one_dumbbell_only_the_specified_ranking_has_exercises_for_two(
    client, athlete, pushed
):
    with_one_dumbbell(athlete)
    pairs = {lift.slug for lift in shipped_lifts() if lift.implements == 2}
    ranked = client.get("/api/recommendations").json()["recommendations"]
    assert pairs & {item["slug"] for item in ranked}
    rows = client.get("/plan/").context["workout"].slots
    offers = [row.item for row in rows] + client.get("/").context["leaders"]
    offers += [swap.item for row in rows for swap in row.swaps]
    assert offers
    assert not pairs & {item.lift.slug for item in offers}


def test_a_swap_for_today_asks_for_the_new_exercises_reps_and_the_routine_keeps_its_own(
    client, athlete
):
    bench, fly = get_lift(athlete, "barbell-bench-press"), "band-fly"
    routine = save_routine(athlete, Outline("Heavy", (Slot(bench, 3, 1, 3),)))
    assert "10–15 reps" in client.get(f"/routines/{routine.pk}/?swap={bench.slug}:{fly}").text
    client.post(f"/routines/{routine.pk}/start/")
    entries = workout_in_progress(athlete).entries
    client.post(f"/entries/{entries.get().pk}/swap/", {"for_good": fly})
    assert blocks(workout_in_progress(athlete))[0]["range"] == "10–15 reps"
    assert routine.items.values_list("exercise__slug", "rep_min", "rep_max").get() == (fly, 1, 3)


def test_last_time_counts_however_long_ago_it_was(client, athlete, pushed):
    years_ago = timezone.now() - timedelta(800)
    log_workout(athlete, {"dumbbell-bench-press": [(30, 20)] * 3}, started_at=years_ago)
    page = client.get("/plan/?swap=barbell-bench-press:dumbbell-bench-press")
    assert "kg × 20, 20, 20" in page.text


def test_sore_forearms_keep_a_row_in_the_check_the_plan_and_the_open_workout(client, athlete):
    client.post("/routines/new/", {"starter": "Push / pull / legs"})
    athlete.routines.exclude(name="Pull").delete()
    routine = athlete.routines.get()
    routine.items.filter(exercise__family="curl").delete()
    client.post("/muscles/forearms/feeling/", {"level": "sore"})
    assert "may limit" not in client.get(routine.get_absolute_url()).text
    row = next(item for item in plan_json()["exercises"] if item["slug"] == "barbell-row")
    assert row["warnings"] == ["Forearms are 75% fatigued and may limit performance"]
    client.post(f"/routines/{routine.pk}/start/")
    assert "Swap it" not in client.get(workout_in_progress(athlete).get_absolute_url()).text


def test_the_api_gives_the_commands_plan_with_the_other_days(client, athlete, pushed):
    legs = {"back-squat": [(100, 5)] * 3, "leg-extension": [(50, 10)] * 3}
    for days in (2, 9):
        log_workout(athlete, legs, started_at=timezone.now() - timedelta(days), title="Wheels")
    plan = client.get("/api/plan").json()
    assert plan == plan_json()
    [other] = plan["alternatives"]
    assert (other["name"], [each["slug"] for each in other["exercises"]]) == ("Wheels", list(legs))
    assert client.get("/?day=Wheels").context["plan"].name == "Wheels"
    assert client.get("/api/plan?minutes=soon").json()["error"].startswith("minutes")


def test_start_on_today_begins_the_workout_that_it_shows(client, athlete, pushed):
    today = client.get("/")
    client.post("/plan/start/", start_form(today))
    rows = [[row["figures"] for row in b["targets"]] for b in blocks(workout_in_progress(athlete))]
    assert [[(float(row["weight"]), int(row["reps"])) for row in each] for each in rows] == [
        [(target.weight, target.work) for target in line.advice.sets]
        for line in today.context["workout"].slots
    ]


def test_after_a_workout_today_says_so_and_shows_what_comes_next(client, athlete, pushed):
    legs = {"back-squat": [(100, 5)] * 5}
    log_workout(athlete, legs, title="Wheels")
    page = client.get("/")
    assert ("Done for today" in page.text, page.context["plan"].name) == (True, "Push")


def test_the_days_of_the_log_are_saved_as_routines_once(client, athlete):
    days = [("Push", PUSH), ("Legs", {"back-squat": [(100, 5)] * 3})] * 2
    for days_ago, (title, lifts) in zip((9, 7, 5, 3), days, strict=True):
        log_workout(athlete, lifts, started_at=timezone.now() - timedelta(days_ago), title=title)
    assert "No routines yet" not in client.get("/routines/").text
    for _ in range(2):
        client.post("/routines/from-log/")
    push, legs = athlete.routines.all()
    assert (push.name, legs.items.values_list("sets", "rep_min", "rep_max").get()) == (
        "Push",
        (3, 5, 5),
    )
    plan = client.get("/").context["plan"]
    assert (plan.routine_id, [other.day.name for other in plan.others]) == (push.pk, ["Legs"])


def test_an_exercise_that_was_removed_can_be_swapped_to(client, pushed):
    page = client.get("/plan/?drop=triceps-pushdown&swap=barbell-bench-press:triceps-pushdown")
    assert slugs_on(page) == ["triceps-pushdown", *list(PUSH)[1:3]]


def test_a_swap_for_good_keeps_todays_other_edits(client, pull_day):
    url = f"{pull_day.get_absolute_url()}swap/?drop=face-pull&swap=barbell-row:t-bar-row"
    page = client.post(url, {"swap": "barbell-row:machine-row"}, follow=True)
    slugs = set(slugs_on(page))
    assert ("machine-row" in slugs, slugs & {"face-pull", "t-bar-row"}) == (True, set())


@pytest.mark.parametrize("slot", [{"planned": 51}, {"rep_min": -1}, {"lines": "3x"}, {"key": ""}])
def test_an_impossible_slot_saves_nothing(client, athlete, slot):
    response = client.post("/plan/start/", outline_form("Mine", "crunch", **slot) | {"save": "1"})
    assert (response.status_code, athlete.routines.count()) == (302, 0)
