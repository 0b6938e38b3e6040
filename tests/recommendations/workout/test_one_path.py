"""Every page presents the same rows of the same workout."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from tests.support.factories import EntryFactory, SetFactory, log_workout
from tests.support.sets import blocks, outline_form, send_change, slugs_on, start_form
from training.library.models import Engagement
from training.log.lookups import workout_in_progress

BENCH = "barbell-bench-press"
OWN = ("Today's workout", "Routine")
FIRST = {BENCH: [(100, 5)] * 3, "barbell-row": [(60, 8)] * 3, "dumbbell-curl": [(12, 10)] * 3}


@pytest.fixture
def bench_twice(athlete):
    for days in (12, 8, 4):
        workout = log_workout(athlete, FIRST, started_at=timezone.now() - timedelta(days))
        again = EntryFactory(workout=workout, slug=BENCH)
        SetFactory.create_batch(3, entry=again, weight=60, reps=12)
    return workout


def on_page(page):
    return [(row.advice.top.weight, row.advice.top.work) for row in page.context["workout"].slots]


def in_blocks(entries):
    firsts = (entry["targets"][0]["figures"] for entry in entries)
    return [(float(first["weight"]), int(first["reps"])) for first in firsts]


@pytest.mark.parametrize("is_saved", [True, False])
def test_a_lift_that_comes_twice_has_the_same_targets_everywhere(
    client, athlete, bench_twice, is_saved
):
    if is_saved:
        client.post(f"/workouts/{bench_twice.pk}/routine/")
    today, kit = client.get("/"), client.get("/offline/kit/").json()
    asked = on_page(today)
    assert (len(asked), asked[0][0]) == (4, 102.5)
    assert 60 <= asked[3][0] <= 62.5
    if is_saved:
        assert asked[3] == (62.5, 9)
        assert on_page(client.get(athlete.routines.get().get_absolute_url())) == asked
    firsts = [each["targets"][0] for each in client.get("/api/plan?whole=true").json()["exercises"]]
    assert [(first["weight"], first["reps"]) for first in firsts] == asked
    assert all(
        in_blocks(start["entries"]) == asked for start in kit["starts"] if start["label"] in OWN
    )
    client.post("/plan/start/", start_form(today))
    assert in_blocks(blocks(workout_in_progress(athlete))) == asked


def test_the_second_bench_keeps_its_targets_when_the_first_is_removed(client, athlete, bench_twice):
    client.post(f"/workouts/{bench_twice.pk}/routine/")
    page = client.get(f"{athlete.routines.get().get_absolute_url()}?drop={BENCH}")
    assert on_page(page)[-1] == (62.5, 9)


@pytest.mark.parametrize("cardio", ["running", "cycling"])
def test_cardio_that_was_never_logged_stays_in_a_routine(client, athlete, bench_twice, cardio):
    client.post(f"/workouts/{bench_twice.pk}/routine/")
    url = athlete.routines.get().get_absolute_url()
    client.post(f"{url}add/", {"exercise": cardio})
    assert slugs_on(client.get("/"))[-1] == slugs_on(client.get(url))[-1] == cardio
    client.post(f"{url}start/")
    assert blocks(workout_in_progress(athlete))[-1]["layout"] == "distance"
    assert client.get("/offline/kit/").json()["starts"][0]["entries"][-1]["key"] == cardio


@pytest.mark.parametrize("slot", [{}, {"rep_min": 8, "rep_max": 12}, {"lines": "3x5 @80%"}])
@pytest.mark.parametrize("key", ["cycling", "since-deleted"])
def test_a_queued_start_may_name_cardio_or_a_deleted_exercise(client, athlete, key, slot):
    send_change(client, "start", **outline_form("Odd", key, id=str(uuid4()), **slot))
    [block] = blocks(workout_in_progress(athlete))
    assert (block["key"], len(block["targets"])) == (key, 3)
    assert client.get("/offline/kit/").status_code == 200


def test_an_exercise_without_muscles_keeps_its_row(client, athlete, bench_twice):
    client.post(f"/workouts/{bench_twice.pk}/routine/")
    for engagement in Engagement.objects.filter(exercise__slug="dumbbell-curl"):
        engagement.delete()
    assert "dumbbell-curl" in slugs_on(client.get("/plan/"))
    athlete.routines.all().delete()
    assert slugs_on(client.get("/plan/")) == [BENCH, "barbell-row", BENCH]


def test_a_focus_names_the_rows_of_a_routine_that_it_leaves_out(client, bench_twice):
    client.post(f"/workouts/{bench_twice.pk}/routine/")
    left_out = client.get("/api/plan?category=push").json()["left_out"]
    assert "Barbell Row is left out, as you chose another focus" in left_out


@pytest.fixture
def routine(client, athlete, bench_twice):
    client.post(f"/workouts/{bench_twice.pk}/routine/")
    return athlete.routines.get()


@pytest.mark.parametrize("in_logger", [False, True])
def test_a_swap_for_good_changes_one_row(client, athlete, routine, in_logger):
    if in_logger:
        client.post(f"/routines/{routine.pk}/start/")
        entry = workout_in_progress(athlete).entries.last()
        client.post(f"/entries/{entry.pk}/swap/", {"for_good": "dip"})
    else:
        client.post(f"/routines/{routine.pk}/swap/", {"swap": f"{BENCH}_2:dip"})
    assert [item.exercise.slug for item in routine.items.all()] == [*FIRST, "dip"]


def test_adding_a_routine_to_the_open_workout_brings_the_bench_that_it_lacks(
    client, athlete, routine
):
    client.post("/plan/start/", start_form(client.get(f"/routines/{routine.pk}/?drop={BENCH}")))
    client.post(f"/routines/{routine.pk}/start/", {"then": "add"})
    assert in_blocks(blocks(workout_in_progress(athlete)))[2:] == [(62.5, 9), (102.5, 5)]
