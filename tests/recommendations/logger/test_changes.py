"""Sequences of changes that once lost, doubled or misfiled something."""

import json
from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from recommendations.logger.changes import CHANGES
from tests.support.factories import AthleteFactory, SetFactory, log_workout
from tests.support.sets import blocks, outline_form, page_form, send, send_change
from training.log.lookups import workout_in_progress
from training.log.models import Entry, Set, Workout

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
BENCH, ROW, CURL = "barbell-bench-press", "barbell-row", "dumbbell-curl"


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(timezone.now().replace(hour=9, microsecond=123456), tick=False)
    return time_machine


def start(client, *slugs, **fields):
    entries = [{"id": str(uuid4()), "key": slug, "planned": 3} for slug in slugs or [BENCH]]
    answer = send_change(client, "start", entries=json.dumps(entries), **fields).json()
    return Workout.objects.get(uuid=answer["workout"])


def log(client, entry, **fields):
    figures = {"weight": 100, "unit": "kg", "reps": 5} | fields
    return send_change(client, "log-set", entry=entry.uuid, **figures)


def set_counts(athlete):
    workouts = athlete.workouts.in_log().reverse()
    return [Set.objects.filter(entry__workout=workout).count() for workout in workouts]


@pytest.mark.parametrize("is_finished", [False, True])
@pytest.mark.parametrize("route", [log, lambda client, entry: send(client, entry, waited_ms=0)])
def test_a_tab_left_open_for_days_logs_into_a_new_workout(
    client, athlete, clock, is_finished, route
):
    old = start(client, title="Push")
    entry = old.entries.get()
    clock.shift(10 * MINUTE)
    route(client, entry)
    if is_finished:
        send_change(client, "finish", old.uuid)
    clock.shift(2 * DAY)
    route(client, entry)
    route(client, entry)
    old.refresh_from_db()
    new = workout_in_progress(athlete)
    assert (old.seconds, new.date, new.title) == (600, athlete.today(), "Push")
    assert set_counts(athlete) == [1, 2]
    assert send_change(client, "finish", old.uuid).json()["workout"] == str(new.uuid)
    assert not workout_in_progress(athlete)


def test_a_workout_that_arrives_days_late_keeps_its_times_and_its_gym(client, athlete):
    home = athlete.gyms.create(name="Home")
    workout = start(client, waited=3 * DAY, gym=home.pk)
    log(client, workout.entries.get(), waited=3 * DAY - 20 * MINUTE)
    send_change(client, "finish", workout.uuid, waited=3 * DAY - 25 * MINUTE)
    workout = athlete.workouts.get()
    assert (workout.date, workout.seconds, workout.gym) == (athlete.today() - 3 * DAY, 1500, home)


def test_two_workouts_started_apart_stay_two_and_the_earlier_closes(client, athlete):
    later = start(client, waited=30 * MINUTE)
    log(client, later.entries.get())
    earlier = start(client, ROW, waited=HOUR)
    for minutes in (50, 10):
        log(client, earlier.entries.get(), waited=minutes * MINUTE)
    assert set_counts(athlete) == [2, 1]
    assert workout_in_progress(athlete) == later


def test_an_exercise_added_to_a_workout_that_is_over_has_rows(client, clock):
    workout = start(client)
    log(client, workout.entries.get())
    clock.shift(5 * HOUR)
    client.post(f"/workouts/{workout.pk}/add/", {"exercise": ROW})
    assert [len(block["targets"]) for block in blocks(workout)] == [0, 3]
    assert client.get(workout.get_absolute_url()).context["is_unfinished"]
    client.post(f"/workouts/{workout.pk}/finish/")
    assert [block["key"] for block in blocks(workout)] == [BENCH]


def test_a_forgotten_finish_does_not_lengthen_the_workout(client, clock):
    workout = start(client)
    clock.shift(40 * MINUTE)
    log(client, workout.entries.get())
    clock.shift(3 * HOUR)
    send_change(client, "finish", workout.uuid)
    assert Workout.objects.get().seconds == 2400


def test_an_empty_workout_is_not_in_the_log_until_a_late_set_arrives(client, clock):
    workout = start(client)
    clock.shift(HOUR)
    assert client.post(f"/workouts/{workout.pk}/finish/", follow=True).request["PATH_INFO"] == "/"
    assert not client.get("/log/").context["page"]
    log(client, workout.entries.get(), waited=30 * MINUTE)
    assert list(client.get("/log/").context["page"]) == [workout]


def test_a_double_tap_on_delete_and_on_undo_brings_the_workout_back_exactly(client, athlete):
    workout = log_workout(athlete, {BENCH: [(100, 5)]})
    before = [list(model.objects.values()) for model in (Workout, Entry, Set)]
    form = page_form(client.get(f"/workouts/{workout.pk}/edit/"))
    for _ in range(2):
        page = client.post(f"/workouts/{workout.pk}/delete/", form, follow=True)
    url, form = f"/deletions/{page.context['deletion'].pk}/undo/", page_form(page)
    assert [client.post(url, form).url for _ in range(2)] == [workout.get_absolute_url()] * 2
    assert [list(model.objects.values()) for model in (Workout, Entry, Set)] == before


@pytest.mark.parametrize(
    ("url", "fields", "made", "count"),
    [
        ("/routines/new/", {"starter": "Full body"}, "routines", 2),
        ("/routines/new/", {"exercise": "dip"}, "routines", 1),
        ("/workouts/new/", {"date": "2024-01-01"}, "workouts", 1),
        ("/plan/start/", outline_form("A", "dip") | {"save": "on"}, "routines", 1),
        (
            "/own-exercises/new/",
            {"name": "Zorb", "category": "other", "loading": "weight", "bodyweight_share": 0},
            "exercises",
            1,
        ),
    ],
)
def test_a_double_tap_makes_things_once(client, athlete, url, fields, made, count):
    form = page_form(client.get("/settings/"), **fields)
    first, second = client.post(url, form), client.post(url, form)
    assert first.url == second.url
    assert getattr(athlete, made).count() == count


def test_undo_outlives_its_routine_a_later_workout_and_finish(client, athlete, clock):
    routine = athlete.routines.create(name="Push", position=0)
    first = start(client, BENCH, ROW, routine=routine.pk)
    bench = first.entries.first()
    log(client, bench)
    send_change(client, "remove-exercise", bench.uuid)
    client.post(f"/workouts/{first.pk}/delete/")
    routine.delete()
    clock.shift(MINUTE)
    second = start(client)
    assert send_change(client, "undo", bench.uuid).status_code == 410
    for target in (first.uuid, bench.uuid):
        assert send_change(client, "undo", target).status_code == 200
    assert [block["key"] for block in blocks(first)] == [BENCH]
    assert (set_counts(athlete), workout_in_progress(athlete)) == ([1], second)


def test_two_sets_never_share_a_row(client):
    entry, deleted = start(client).entries.get(), uuid4()
    log(client, entry, id=deleted)
    send_change(client, "delete-set", deleted)
    send(client, entry, position=0)
    send(client, entry, position=0)
    send_change(client, "undo", deleted)
    assert [done.position for done in entry.sets.all()] == [0, 1, 2]


def test_a_deleted_id_never_comes_back_by_a_late_send(client, clock):
    workout, set_id = start(client), uuid4()
    entry = workout.entries.get()
    log(client, entry, id=set_id)
    client.post(f"/workouts/{workout.pk}/delete/")
    clock.shift(60 * DAY)
    other = start(client)
    late = [
        send_change(client, "start", workout.uuid),
        send_change(client, "add-exercise", entry.uuid, key=BENCH, workout=other.uuid),
        log(client, other.entries.get(), id=set_id),
        log(client, entry),
    ]
    assert [response.status_code for response in late] == [410] * 4


def test_a_change_sent_again_does_not_undo_what_came_between(client):
    entry, set_id = start(client).entries.get(), uuid4()
    log(client, entry, id=set_id)
    edit = {"entry": entry.uuid, "unit": "kg", "weight": 100, "changed": "reps", "id": set_id}
    lost = {"change": uuid4(), "reps": 6, **edit}
    send_change(client, "edit-set", **lost)
    send_change(
        client, "edit-set", **edit | {"reps": 7, "weight": 90, "changed": ["reps", "weight"]}
    )
    send_change(client, "edit-set", **lost)
    assert Set.objects.values_list("weight", "reps").get() == (90, 7)


def test_starting_a_second_workout_asks_and_keeps_supersets_apart(client, athlete):
    client.post("/plan/start/", outline_form("A", BENCH, ROW, superset=1))
    first, second = (
        workout_in_progress(athlete),
        outline_form("B", "dip", CURL, superset=1),
    )
    assert "A is still open" in client.post("/plan/start/", second).text
    assert first.entries.count() == 2
    client.post("/plan/start/", second | {"then": "add"})
    assert [entry.superset for entry in first.entries.all()] == [1, 1, 2, 2]
    client.post("/plan/start/", second | {"then": "finish"})
    assert workout_in_progress(athlete).title == "B"


@pytest.mark.parametrize("change", ["move-exercise", "remove-exercise"])
def test_a_superset_does_not_outlive_its_partner(client, change):
    workout = start(client, BENCH, ROW, CURL)
    bench = workout.entries.first()
    send_change(client, "superset", bench.uuid, joined=True)
    assert [entry.superset for entry in workout.entries.all()] == [1, 1, None]
    send_change(client, change, bench.uuid)
    assert {entry.superset for entry in workout.entries.all()} == {None}


def test_moving_a_workout_moves_its_sets_and_closes_it(client, athlete, clock):
    workout = start(client)
    clock.shift(10 * MINUTE)
    log(client, workout.entries.get())
    client.post(
        f"/workouts/{workout.pk}/edit/", {"date": "2024-01-10", "time": "07:30", "minutes": 10}
    )
    workout.refresh_from_db()
    assert Set.objects.get().done_at == workout.ended_at == workout.started_at + 10 * MINUTE
    assert not workout.is_open


def test_a_past_workout_cannot_start_later_today(client, athlete):
    response = client.post("/workouts/new/", {"date": athlete.today(), "time": "23:00"})
    assert "in the future" in response.text


def test_renaming_in_another_time_zone_keeps_the_date(client, athlete):
    workout = log_workout(athlete, {BENCH: [(100, 5)]})
    athlete.time_zone = "Pacific/Pago_Pago"
    athlete.save()
    shown = client.get(f"/workouts/{workout.pk}/edit/").context["form"].initial
    client.post(f"/workouts/{workout.pk}/edit/", {**shown, "title": "Legs"})
    assert athlete.workouts.values_list("title", "date").get() == ("Legs", workout.date)


@pytest.mark.parametrize("kind", sorted(CHANGES.keys() - {"start"}))
def test_no_change_reaches_another_athletes_log(client, kind):
    theirs = SetFactory(entry__workout__athlete=AthleteFactory(), entry__workout__is_open=True)
    entry = theirs.entry
    before = [list(model.objects.values()) for model in (Workout, Entry, Set)]
    fields = {"entry": entry.uuid, "replaces": entry.uuid, "workout": entry.workout.uuid}
    fields |= {"key": ROW, "planned": 9, "unit": "kg", "reps": 1, "changed": "reps", "joined": 1}
    for target in (theirs.pk, entry.uuid, entry.workout.uuid):
        assert send_change(client, kind, target, **fields).status_code < 500
    assert [list(model.objects.values()) for model in (Workout, Entry, Set)] == before


def test_the_kit_has_every_way_to_start_with_its_rows(client, athlete):
    log_workout(athlete, {BENCH: [(100, 5)]}, started_at=timezone.now() - 7 * DAY)
    client.post("/routines/new/", {"starter": "Full body"})
    kit = client.get("/offline/kit/").json()
    assert [start["label"] for start in kit["starts"]] == [
        *("Today's workout", "Routine", "Routine", "Last workout")
    ]
    bench = kit["exercises"][0]["block"]
    assert (bench["key"], bench["previous"]["working"]) == (BENCH, ["100 × 5"])
    assert "csrfmiddlewaretoken" not in client.get(kit["library"]).json()["screens"]
