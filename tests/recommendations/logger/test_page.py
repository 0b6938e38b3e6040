from datetime import timedelta

import pytest
from django.utils import timezone

from recommendations.logger.rows import blocks_of
from tests.support.factories import EntryFactory, SetFactory, log_workout
from tests.support.sets import send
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


def rows(workout, block=0):
    return [
        (r.typed.get("weight"), r.typed["reps"], r.state) for r in blocks_of(workout)[block].rows
    ]


def order(workout):
    return [(str(entry), entry.superset) for entry in workout.entries.all()]


def test_repeating_plans_last_times_rows_which_count_for_nothing(client, repeated):
    assert repeated.title == "Push"
    assert rows(repeated) == [
        ("60", "8", "planned"),
        ("100", "5", "planned"),
        ("100", "4", "planned"),
    ]
    assert not Set.objects.filter(entry__workout=repeated).exists()
    assert client.get("/api/recovery").json()["muscles"]["chest"]["recovery_pct"] >= 98


def test_repeating_twice_adds_nothing(client, last_week, repeated):
    client.post(f"/workouts/{last_week.pk}/repeat/")
    assert repeated.entries.count() == 2


def test_a_changed_weight_carries_to_the_rows_that_had_the_same(client, repeated):
    send(client, repeated.entries.first(), position=1, weight="102,5")
    assert rows(repeated) == [
        ("60", "8", "planned"),
        ("102.5", "5", "saved"),
        ("102.5", "4", "planned"),
    ]


def test_last_time_skips_typos_and_exercises_that_were_only_planned(client, athlete, last_week):
    yesterday = timezone.now() - timedelta(1)
    SetFactory(
        entry__workout__athlete=athlete, entry__workout__started_at=yesterday, review="flagged"
    )
    EntryFactory(workout__athlete=athlete, workout__started_at=yesterday, planned_sets=3)
    client.post("/workouts/start/", {"exercise": "barbell-bench-press"})
    assert [row[0] for row in rows(workout_in_progress(athlete))] == ["60", "100", "100"]


def test_without_history_no_weight_is_invented(client, athlete):
    client.post("/workouts/start/", {"exercise": "deadlift"})
    assert rows(workout_in_progress(athlete)) == [(None, "", "planned")] * 3


def test_the_unit_the_note_and_the_rest_stay_with_the_exercise(client, repeated):
    settings = {"unit": "lb", "note": "Hooks at 7", "rest_seconds": "3:00"}
    client.post(f"/entries/{repeated.entries.first().pk}/", settings)
    block = blocks_of(repeated)[0]
    assert (block.rows[1].typed["weight"], block.unit, block.rest_seconds) == ("220.5", "lb", 180)
    assert "Hooks at 7" in client.get(repeated.get_absolute_url()).text


@pytest.mark.parametrize(
    ("slug", "columns"),
    [
        ("dumbbell-bench-press", {"weight": "kg per dumbbell", "reps": "reps"}),
        ("dumbbell-row", {"weight": "kg", "reps": "reps a side"}),
        ("pull-up", {"weight": "kg added", "reps": "reps"}),
        ("assisted-pull-up", {"weight": "kg assisted", "reps": "reps"}),
        ("plank", {"weight": "kg added", "seconds": "seconds"}),
        ("running", {"metres": "metres", "seconds": "time"}),
    ],
)
def test_the_columns_say_what_to_enter(athlete, slug, columns):
    entry = EntryFactory(workout__athlete=athlete, slug=slug, planned_sets=1)
    assert blocks_of(entry.workout)[0].columns == columns


def test_a_past_workout_keeps_its_own_unit(athlete):
    done = SetFactory(entry__workout__athlete=athlete, unit="lb")
    assert blocks_of(done.entry.workout)[0].columns["weight"] == "lb"


def test_a_superset_rests_only_after_its_last_exercise(client, repeated):
    url = f"/entries/{repeated.entries.first().pk}/arrange/"
    client.post(url, {"action": "superset"})
    assert [block.rest_seconds for block in blocks_of(repeated)] == [0, 120]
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
    assert [len(block.rows) for block in blocks_of(repeated)] == [1]


def test_only_supporting_muscles_can_earn_a_warning_during_a_workout(client, athlete):
    workout = log_workout(athlete, {"barbell-bench-press": [(100, 10)] * 17}, is_open=True)
    url = f"/workouts/{workout.pk}/advice/"
    advice = client.get(url).text
    assert "Front delts are 76% fatigued, from today" in advice
    assert "Triceps" in advice
    assert "Pecs" not in advice
    EntryFactory(workout=workout, slug="triceps-pushdown", planned_sets=3)
    assert "Triceps" not in client.get(url).text
