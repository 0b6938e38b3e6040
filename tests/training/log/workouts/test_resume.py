from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from tests.support.factories import log_workout
from tests.support.programmes import do_session, programme, start_session
from tests.support.sets import send_change
from training.log.lookups import workout_in_progress
from training.log.models import Set
from training.log.workouts.finish_workout import finish_workout
from training.log.workouts.sets import Figures, log_set

SQUAT = "back-squat"
MINUTE = timedelta(minutes=1)


@pytest.fixture
def clock(time_machine):
    time_machine.move_to(timezone.now().replace(hour=9), tick=False)
    return time_machine


@pytest.fixture
def workout(athlete, clock):
    """A programme's session, of which only the squats are done."""
    programme("--start", "5x5", "--weight", f"{SQUAT}=60")
    clock.shift(MINUTE)
    workout = do_session(athlete, only=[SQUAT], finishes=False)
    clock.shift(MINUTE)
    return workout


def finish(client, workout, clock):
    summary = client.post(f"/workouts/{workout.pk}/finish/", follow=True)
    clock.shift(MINUTE)
    return summary


def resume(client, workout):
    return client.post(f"/workouts/{workout.pk}/resume/", follow=True)


def stored(workout):
    workout.refresh_from_db()
    workout.programme.refresh_from_db()
    times = (workout.is_open, workout.ended_at, workout.finished_at)
    return times, list(workout.entries.values()), workout.programme.summary


def test_resuming_restores_the_rows_and_the_programme_however_often_it_is_posted(
    client, workout, clock
):
    before = stored(workout)
    finish(client, workout, clock)
    assert ">Resume<" in finish(client, workout, clock).text
    assert stored(workout)[2] != before[2]
    for _ in range(2):
        assert not list(resume(client, workout).context["messages"])
        assert stored(workout) == before


def test_a_resumed_session_is_judged_once(client, workout, clock):
    finish(client, workout, clock)
    judged = stored(workout)[2]
    resume(client, workout)
    finish(client, workout, clock)
    assert stored(workout)[2] == judged


def test_a_next_session_without_a_set_gives_way(client, athlete, workout, clock):
    before = stored(workout)
    finish(client, workout, clock)
    start_session(athlete)
    resume(client, workout)
    assert (workout_in_progress(athlete), stored(workout)) == (workout, before)


def test_a_next_session_with_a_set_stays_open(client, athlete, workout, clock):
    finish(client, workout, clock)
    later = start_session(athlete)
    log_set(athlete, uuid4(), later.entries.first().uuid, Figures("kg", 60, 5), timezone.now())
    assert ">Resume<" not in client.get(f"/workouts/{workout.pk}/summary/").text
    assert "you have logged another since" in resume(client, workout).text
    assert workout_in_progress(athlete) == later


def test_an_old_workout_stays_finished(client, workout, clock):
    finish(client, workout, clock)
    before = stored(workout)
    clock.shift(timedelta(hours=4))
    assert ">Resume<" not in client.get(f"/workouts/{workout.pk}/summary/").text
    assert "too old to resume" in resume(client, workout).text
    assert stored(workout) == before


def test_a_resume_that_waited_for_days_keeps_the_later_sets_in_its_workout(
    client, athlete, workout, clock
):
    clock.shift(timedelta(days=2))
    waited, entry = timedelta(days=2), workout.entries.last()
    send_change(client, "finish", id=workout.uuid, waited=waited)
    send_change(client, "resume", id=workout.uuid, waited=waited - MINUTE)
    figures = {"weight": 40, "unit": "kg", "reps": 5}
    send_change(client, "log-set", entry=entry.uuid, waited=waited - 2 * MINUTE, **figures)
    assert athlete.workouts.get() == workout
    assert Set.objects.count() == 6


def test_the_log_finds_only_exercises_that_were_done(client, athlete, workout):
    finish_workout(athlete, workout.uuid, timezone.now())
    benched = log_workout(athlete, {"barbell-bench-press": [(60, 5)]})
    assert workout.entries.filter(exercise__slug="barbell-bench-press").exists()
    for query, found in (("bench", benched), ("bb bench press", benched), ("squat", workout)):
        assert list(client.get("/log/", {"q": query}).context["page"]) == [found]
