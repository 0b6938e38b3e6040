from datetime import timedelta

import pytest
from django.utils import timezone

from tests.support.factories import EntryFactory, SetFactory, log_workout
from tests.support.sets import blocks, rows, send
from training.log.lookups import workout_in_progress
from training.log.models import Set

RAMP = {"barbell-bench-press": [(60, 8), (100, 5), (100, 4)], "dip": [(None, 10)]}


@pytest.fixture
def last_week(athlete):
    return log_workout(athlete, RAMP, started_at=timezone.now() - timedelta(7), title="Push")


@pytest.fixture
def repeated(client, athlete, last_week):
    client.post(f"/workouts/{last_week.pk}/repeat/")
    return workout_in_progress(athlete)


def order(workout):
    return [(str(entry), entry.superset) for entry in workout.entries.all()]


def test_repeating_plans_the_coachs_rows_which_count_for_nothing(client, repeated):
    assert repeated.title == "Push"
    assert rows(repeated) == [
        ("60", "8", "planned"),
        ("100", "5", "planned"),
        ("100", "5", "planned"),
    ]
    assert not Set.objects.filter(entry__workout=repeated).exists()
    assert client.get("/api/recovery").json()["muscles"]["chest"]["recovery_pct"] >= 98


def test_repeating_twice_adds_nothing(client, last_week, repeated):
    client.post(f"/workouts/{last_week.pk}/repeat/")
    assert repeated.entries.count() == 2


def test_last_time_skips_typos_and_exercises_that_were_only_planned(client, athlete, last_week):
    yesterday = timezone.now() - timedelta(1)
    SetFactory(
        entry__workout__athlete=athlete, entry__workout__started_at=yesterday, review="flagged"
    )
    EntryFactory(workout__athlete=athlete, workout__started_at=yesterday, planned_sets=3)
    client.post("/workouts/start/", {"exercise": "barbell-bench-press"})
    assert [row[0] for row in rows(workout_in_progress(athlete))] == ["60", "100", "100"]


def test_without_history_the_rows_start_light(client, athlete):
    client.post("/workouts/start/", {"exercise": "deadlift"})
    assert rows(workout_in_progress(athlete)) == [("20", "8", "planned")] * 3


def test_the_unit_the_note_and_the_rest_stay_with_the_exercise(client, repeated):
    settings = {"unit": "lb", "note": "Hooks at 7", "rest_seconds": "3:00"}
    client.post(f"/entries/{repeated.entries.first().pk}/", settings)
    block = blocks(repeated)[0]
    assert (rows(repeated)[1][0], block["unit"], block["rest"]) == ("220", "lb", 180)
    assert "Hooks at 7" in client.get(repeated.get_absolute_url()).text


@pytest.mark.parametrize(
    ("slug", "columns"),
    [
        ("dumbbell-bench-press", ["kg per dumbbell", "reps"]),
        ("dumbbell-row", ["kg", "reps a side"]),
        ("pull-up", ["kg added", "reps"]),
        ("assisted-pull-up", ["kg assisted", "reps"]),
        ("plank", ["kg added", "seconds"]),
        ("running", ["metres", "time"]),
    ],
)
def test_the_columns_say_what_to_enter(athlete, slug, columns):
    entry = EntryFactory(workout__athlete=athlete, slug=slug, planned_sets=1)
    assert blocks(entry.workout)[0]["headings"] == columns


def test_a_past_workout_keeps_its_own_unit(athlete):
    done = SetFactory(entry__workout__athlete=athlete, unit="lb")
    assert blocks(done.entry.workout)[0]["headings"][0] == "lb"


def test_plain_forms_join_part_and_move_exercises(client, repeated):
    url = f"/entries/{repeated.entries.first().pk}/arrange/"
    client.post(url, {"action": "superset"})
    assert order(repeated) == [("Barbell Bench Press", 1), ("Dip", 1)]
    client.post(url, {"action": "superset"})
    client.post(url, {"action": "down"})
    assert order(repeated) == [("Dip", None), ("Barbell Bench Press", None)]


def test_a_workout_left_open_ends_at_its_last_set(client, athlete, repeated, time_machine):
    time_machine.move_to(repeated.started_at + timedelta(minutes=20), tick=False)
    send(client, repeated.entries.first())
    time_machine.shift(timedelta(hours=5))
    assert "Resume" not in client.get("/").text
    client.post("/workouts/start/")
    repeated.refresh_from_db()
    assert (repeated.seconds, repeated.is_open) == (1200, False)
    assert workout_in_progress(athlete) != repeated


def test_finishing_shows_a_summary_and_drops_the_planned_rows(client, repeated):
    send(client, repeated.entries.first())
    summary = client.post(f"/workouts/{repeated.pk}/finish/", follow=True)
    assert (summary.context["set_count"], summary.context["volume_kg"]) == (1, 500)
    assert "body-map" in summary.text
    repeated.refresh_from_db()
    assert [(len(each["sets"]), each["targets"]) for each in blocks(repeated)] == [(1, [])]


def test_only_supporting_muscles_can_earn_a_warning_during_a_workout(client, athlete):
    workout = log_workout(athlete, {"barbell-bench-press": [(100, 10)] * 17}, is_open=True)
    advice = blocks(workout)[0]["advice"]
    assert "Front delts are 24% recovered, after Barbell Bench Press earlier" in advice
    assert "Pecs" not in advice
    EntryFactory(workout=workout, slug="barbell-overhead-press", planned_sets=3)
    assert "Front delts" not in blocks(workout)[0]["advice"]


def test_the_logger_names_a_tired_helper_and_no_low_risk(client, athlete):
    log_workout(athlete, {"deadlift": [(180, 5)] * 7}, started_at=timezone.now() - timedelta(0.8))
    workout = log_workout(athlete, {"barbell-row": [(60, 8)], "crunch": [(0, 9)]}, is_open=True)
    row, crunch = (block["advice"].strip() for block in blocks(workout))
    assert "Spinal erectors are " in row
    assert (crunch, "risk" in row) == ("", False)
