"""A programme's day that cannot be done: in another gym, with a spared joint, or after sport."""

from datetime import timedelta
from uuid import uuid4

import pytest
import time_machine
from django.utils import timezone

from recovery.models import RecoverySettings
from tests.support.programmes import do_session, programme
from tests.support.sets import start_form
from training.equipment.gyms import create_gym, switch_to
from training.log.lookups import workout_in_progress
from training.log.workouts.finish_workout import finish_workout
from training.log.workouts.sets import Figures, log_set

HOLD = "Your programme is on hold, as this gym lacks the equipment for"


@pytest.mark.parametrize("slug", ["531-bbb", "5x5"])
@pytest.mark.parametrize("preset", ["home-dumbbells", "bodyweight"])
def test_a_week_away_has_proper_workouts_and_holds_the_programme(client, athlete, slug, preset):
    home, now = athlete.gyms.get(), timezone.now()
    programme("--start", slug)
    for days in range(16, 6, -2):
        with time_machine.travel(now - timedelta(days)):
            do_session(athlete)
    before = programme()
    switch_to(create_gym(athlete, preset))
    for days in (6, 4, 2):
        with time_machine.travel(now - timedelta(days)):
            today, plan = client.get("/"), client.get("/api/plan").json()
            assert HOLD in today.text
            assert plan["basis"].startswith(HOLD)
            assert len(plan["exercises"]) >= 4
            client.post("/plan/start/", start_form(today))
            workout = workout_in_progress(athlete)
            for entry in [*workout.entries.all()] * 3:
                log_set(athlete, uuid4(), entry.uuid, Figures("kg", 10, 10), timezone.now())
            finish_workout(athlete, workout.uuid, timezone.now())
    switch_to(home)
    after = programme()
    assert (after["week"], after["day"]) == (before["week"], before["day"])
    assert [each["targets"] for each in after["exercises"]] == [
        each["targets"] for each in before["exercises"]
    ]


def test_the_held_day_is_still_on_offer(client, athlete):
    programme("--start", "5x5")
    switch_to(create_gym(athlete, "home-dumbbells"))
    other = client.get("/").context["plan"].others[0]
    assert other.is_held
    assert start_form(client.get("/", {"day": other.day.key}))["session"]
    first, second, *_ = client.get("/offline/kit/").json()["starts"]
    assert first["label"].startswith(HOLD)
    assert (bool(first["session"]), bool(second["session"])) == (False, True)


def test_a_missing_accessory_holds_nothing(client, athlete):
    programme("--start", "gzclp")
    switch_to(create_gym(athlete, "home-barbell"))
    assert start_form(client.get("/"))["session"]


def test_an_emptied_day_says_why_and_offers_skip_and_another_workout(client, athlete):
    programme("--start", "531-bbb")
    client.post("/settings/joints/", {"joint": "shoulder"})
    today = client.get("/")
    assert "None of this workout can be done, as you are sparing your shoulder" in today.text
    assert 'value="skip:0"' in today.text
    assert client.get("/", {"day": today.context["plan"].instead.key}).context["plan"].picks


@pytest.mark.parametrize("model", ["volume", "effort"])
def test_today_names_the_activity_that_tired_a_lift(client, athlete, model):
    RecoverySettings.objects.update_or_create(athlete=athlete, defaults={"model": model})
    programme("--start", "5x5")
    run = {"sport": "run", "minutes": 90, "effort": "hard", "days_ago": 1}
    assert client.post("/activities/", run).status_code == 302
    squat, bench, _ = (caution for *_, caution in client.get("/").context["rows"])
    assert "after yesterday's run" in str(squat)
    assert bench is None
