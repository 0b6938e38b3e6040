"""Stalls, their remedies and the easy week, as the pages show them."""

from datetime import timedelta
from uuid import uuid4

import pytest
import time_machine
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from recommendations.api.plan_report import plan_report
from recommendations.plan.build import PlanRequest
from recommendations.plan.state import read_planner
from recommendations.programme.state import begin
from recommendations.state import read_situation
from recommendations.workout.stand_ins import variations_of
from recommendations.workout.stored import coach_stored
from tests.support.factories import AthleteFactory, SetFactory, log_workout
from training.athletes.models import Athlete
from training.exchange.archive.export_account import export_account
from training.exchange.archive.import_account import import_account
from training.log.programmes.store import copy_of, state_of
from training.log.remedy_store import read_remedies
from training.log.routine_store import save_routine
from training.log.workouts.start_workout import close, start_workout

BENCH, SQUAT, ROW, CURL = "barbell-bench-press", "back-squat", "barbell-row", "dumbbell-curl"
UNDO = f"/exercises/{SQUAT}/remedy/undo/"
STUCK = {BENCH: [(80, 5)] * 4, SQUAT: [(100, 5)] * 4, ROW: [(60, 5)] * 4}


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now().replace(hour=12), tick=False) as clock:
        yield clock


def train(athlete, days_ago, lifts=STUCK, **fields):
    return log_workout(athlete, lifts, started_at=timezone.now() - timedelta(days_ago), **fields)


def today(client):
    return client.get("/").context["workout"]


def asked(client):
    return {
        row.slot.lift.slug: [(each.weight, each.work) for each in row.advice.working]
        for row in today(client).slots
    }


def changes(client):
    return client.get("/progress/").context["changes"]


def stalled(client):
    return {trend.lift.slug: weeks for trend, weeks in changes(client)["stalled"]}


def follow(client, athlete, clock):
    """Does Today's workout as the logger asks for it, which has to be the same."""
    shown = today(client)
    workout = start_workout(athlete, uuid4(), shown.asked, timezone.now())
    entries = list(workout.entries.all())
    rows = coach_stored(workout, entries).slots
    assert [r.advice.working for r in rows] == [r.advice.working for r in shown.slots]
    for entry, row in zip(entries, rows, strict=True):
        for target in row.advice.working:
            SetFactory(entry=entry, weight=target.weight, reps=target.work)
    close(workout)
    clock.shift(timedelta(days=4))


@pytest.fixture(params=["found day", "routine", "programme"])
def source(request, client, athlete, clock):
    for week in range(8):
        train(athlete, 5 + 7 * week)
    if request.param == "routine":
        save_routine(athlete, today(client).asked)
    if request.param == "programme":
        programme = copy_of(athlete, "5x5")
        begin(programme, read_situation(athlete), programme.text, {}, {})
    return request.param


def take(client, kind):
    offered = client.get(f"/exercises/{SQUAT}/stall/").context["stall"].remedies
    remedy = next((each for each in offered if each.kind == kind), None)
    for _ in range(2 if remedy else 0):
        client.post(f"/exercises/{SQUAT}/remedy/", {"remedy": kind, "exercise": remedy.lift.slug})
    return remedy


@pytest.mark.parametrize("heavier_once", [[], [(16, 8)]])
def test_more_reps_are_no_stall(client, athlete, heavier_once):
    train(athlete, 100, {CURL: [(14, 10), *heavier_once]})
    for week, reps in enumerate([10] * 7 + [12, 13, 15, 16, 17]):
        train(athlete, 7 * (12 - week), {CURL: [(14, reps)]})
    assert stalled(client) == {}
    [(trend, _)] = changes(client)["main"]
    assert trend.change_percent > 0


def test_a_stall_counts_from_today_and_skips_easy_sessions(client, athlete):
    workouts = [train(athlete, 21 + 7 * week) for week in range(6)]
    assert stalled(client)[SQUAT] == 8
    athlete.workouts.filter(pk=workouts[0].pk).update(is_easy=True)
    assert stalled(client) == {}


def test_backing_off_is_done_once_and_builds_up(client, athlete, clock, source):
    before = asked(client)[SQUAT][0][0]
    remedy = take(client, "back-off")
    weights = []
    for _ in range(3):
        weights.append(asked(client)[SQUAT][0][0])
        follow(client, athlete, clock)
    assert 0.85 * before <= weights[0] == remedy.advice.top.weight <= 0.9 * before
    assert weights[0] < weights[1] < weights[2] < before
    assert SQUAT not in stalled(client)


def test_another_range_lasts(client, athlete, clock, source):
    remedy = take(client, "reps")
    assert bool(remedy) == (source != "programme")
    for reps in (8, 9) if remedy else ():
        assert asked(client)[SQUAT] == [(87.5, reps)] * 4
        follow(client, athlete, clock)


def test_a_variation_lasts(client, athlete, clock, source):
    new, tops = take(client, "variation").lift.slug, []
    for _ in range(3):
        assert asked(client).keys() & {SQUAT, new} == {new}
        tops.append(max(asked(client)[new]))
        follow(client, athlete, clock)
    assert tops[0] < tops[1] < tops[2]


def test_an_easy_week_halves_and_is_not_built_on(client, athlete, clock, source):
    before = asked(client)
    assert changes(client)["flagging"] == 3
    for _ in range(2):
        client.post("/easy-week/")
        easy = asked(client)[SQUAT]
        assert len(easy) == (len(before[SQUAT]) + 1) // 2
        assert easy[0] == (before[SQUAT][0] if source == "programme" else (100, 5))
        assert not changes(client)["flagging"]
        follow(client, athlete, clock)
    assert asked(client) == before
    if source == "programme":
        assert state_of(athlete.programmes.get()).turn == 2


def test_an_easy_week_ends_early_and_costs_today_no_query(
    client, source, django_assert_num_queries, django_assert_max_num_queries
):
    before = asked(client)
    Athlete.objects.update(rest_timer=True)  # so that Today reads everything again
    with django_assert_max_num_queries(100) as usual:
        client.get("/")
    count = len(usual)
    client.post("/easy-week/")
    with django_assert_num_queries(count):
        assert "End now" in client.get("/").text
    client.post("/easy-week/", {"end": "1"})
    assert asked(client) == before


def test_others_change_nothing(client, athlete, source):
    before, other = asked(client), Client()
    for user in (None, AthleteFactory()):
        if user:
            other.force_login(user, "django.contrib.auth.backends.ModelBackend")
        page = other.get(f"/exercises/{SQUAT}/stall/")
        assert "It has not stalled" in page.text if user else page.status_code == 302
        other.post(f"/exercises/{SQUAT}/remedy/", {"remedy": "back-off", "exercise": SQUAT})
        other.post("/easy-week/")
        other.post(UNDO)
    assert asked(client) == before


def test_an_unknown_remedy_is_refused(client, athlete, source):
    page = client.post(f"/exercises/{SQUAT}/remedy/", {"remedy": "magic"}, follow=True)
    assert "Nothing was changed" in page.text
    assert not read_remedies(athlete).fresh_starts


def test_another_range_is_in_straight_sets(client, athlete, clock):
    for week in range(8):
        train(athlete, 5 + 7 * week, STUCK | {SQUAT: [(80, 5), (100, 5), (100, 5)]})
    take(client, "reps")
    assert asked(client)[SQUAT] == [(87.5, 8)] * 3


def test_an_easy_week_is_the_same_on_every_page(client, athlete, source):
    client.post("/easy-week/")
    sets = [slot.sets for slot in today(client).outline.slots]
    plan = client.get("/plan/?minutes=90").context["workout"]
    assert [slot.sets for slot in plan.outline.slots] == sets
    report = plan_report(read_planner(athlete, read_situation(athlete)), PlanRequest())
    assert [each["sets"] for each in report["exercises"]] == sets
    week = client.get("/week/").context["week"]
    easy = [each.workout for each in week.sessions if each.workout.situation.is_easy]
    assert max(slot.sets for each in easy for slot in each.outline.slots) == max(sets) <= 3
    assert "Easy week" in client.get("/offline/kit/").text


def test_the_programmes_page_shows_the_easy_session(client, athlete, clock):
    programme = copy_of(athlete, "531-bbb")
    begin(programme, read_situation(athlete), programme.text, {}, {})
    client.post("/easy-week/")
    page = client.get(programme.get_absolute_url())
    shown = [row.advice.working for row in page.context["rows"]]
    assert shown == [row.advice.working for row in today(client).slots]
    assert not any(each.is_amrap for sets in shown for each in sets)
    assert "End now" in page.text


@pytest.mark.parametrize(
    ("sessions", "easy"),
    [([[(100, 12)] * 4], (100, 10)), ([[(100, 5), (100, 3)] * 2] * 3, (95, 5))],
)
def test_an_easy_set_is_no_harder_than_the_usual_one(client, athlete, clock, sessions, easy):
    for week, sets in enumerate(sessions * 2):
        train(athlete, 5 + 7 * week, STUCK | {SQUAT: sets})
    weight, reps = asked(client)[SQUAT][0]
    client.post("/easy-week/")
    assert asked(client)[SQUAT] == [easy] * 2
    assert easy[0] <= weight
    assert easy[1] <= reps


@pytest.mark.parametrize("kind", ["back-off", "reps", "variation"])
def test_undo_puts_everything_back(client, athlete, source, kind):
    def stored():
        in_order = athlete.routines.order_by("position", "items__position")
        routines = list(in_order.values("items__exercise", "items__rep_min"))
        programmes = list(athlete.programmes.values("text", "summary"))
        return asked(client), stalled(client), routines, programmes, read_remedies(athlete)

    before = stored()
    if take(client, kind):
        assert stored() != before
        assert UNDO in client.get(f"/exercises/{SQUAT}/stall/").text
    client.post(UNDO)
    assert stored() == before


@pytest.mark.parametrize("kind", ["back-off", "variation"])
def test_a_remedy_that_was_trained_on_is_not_undone(client, athlete, clock, source, kind):
    take(client, kind)
    follow(client, athlete, clock)
    before = asked(client)
    assert "Nothing was changed" in client.post(UNDO, follow=True).text
    assert asked(client) == before


def test_the_stall_count_skips_an_easy_week_that_ran_out(client, athlete, clock):
    for week in range(5):
        train(athlete, 7 + 10 * week)
    client.post("/easy-week/")
    for _ in range(2):
        follow(client, athlete, clock)
    assert not changes(client)["last_easy_day"]
    assert stalled(client) == {}
    train(athlete, 0)
    assert SQUAT in stalled(client)


def test_the_archive_carries_the_remedies(client, athlete, source):
    take(client, "back-off")
    client.post("/easy-week/")
    before, other = asked(client), AthleteFactory()
    import_account(other, export_account(athlete))
    assert read_remedies(other) == read_remedies(athlete)
    client.force_login(other, "django.contrib.auth.backends.ModelBackend")
    assert asked(client) == before


@pytest.mark.parametrize(
    ("slug", "first", "never"),
    [
        ("romanian-deadlift", "stiff-leg-deadlift", "romanian-deadlift"),
        ("back-extension", "machine-back-extension", "superman"),
        ("lat-pulldown", "close-grip-lat-pulldown", "machine-lat-pulldown"),
    ],
)
def test_a_variation_is_another_lift_that_loads_alike(athlete, slug, first, never):
    situation = read_situation(athlete)
    found = [each.slug for each in variations_of(situation, situation.by_slug[slug], (), True)]
    assert found[0] == first
    assert never not in found


def test_every_stall_can_be_reached_and_is_worded_for_its_lift(client, athlete, clock):
    lifts = STUCK | {CURL: [(14, 10)], "lying-leg-raise": [(0, 15)] * 3}
    for week in range(8):
        train(athlete, 5 + 7 * week, lifts)
    progress = client.get("/progress/").text
    for slug in lifts:
        assert f"/exercises/{slug}/stall/" in progress
    assert (
        f"/exercises/{SQUAT}/stall/" in client.get(reverse("exercise-progress", args=[SQUAT])).text
    )
    assert "Fewer reps next time" in client.get("/exercises/lying-leg-raise/stall/").text
    page = client.get(f"/exercises/{SQUAT}/stall/").text
    assert "With no change: <b>102.5 kg × 5, 5, 5, 5" in page
    assert page.count('value="variation"') == 3


def test_another_range_does_not_just_touch_the_old_one(client, athlete, clock):
    for week in range(8):
        train(athlete, 5 + 7 * week, STUCK | {SQUAT: [(100, 8), (100, 7), (100, 6)]})
    assert take(client, "reps").start.reps == (12, 15)


def test_backing_off_does_not_ask_for_a_miss_again(client, athlete, clock):
    for week in range(8):
        train(athlete, 5 + 7 * week, STUCK | {SQUAT: [(100, 5), (100, 5), (100, 4)]})
    take(client, "back-off")
    assert asked(client)[SQUAT] == [(90, 5)] * 3
