from datetime import timedelta

import pytest
from django.utils import timezone

from tests.support.factories import log_workout
from tests.support.values import shipped
from training.library.joints import JOINTS

BENCH = "barbell-bench-press"


@pytest.mark.parametrize(
    ("joint", "loading", "sparing"),
    [
        ("shoulder", ["Machine Chest Press", "Cable Fly", "Pull-Up"], ["Seated Cable Row"]),
        ("elbow", ["Dumbbell Curl", "Dip", "Barbell Row"], ["Dumbbell Lateral Raise"]),
        ("wrist", ["Push-Up", "Front Squat", "Barbell Curl"], ["Leg Press"]),
        ("lower-back", ["Deadlift", "Barbell Row", "Back Squat"], ["Leg Extension", "Pull-Up"]),
        ("hip", ["Back Squat", "Hip Thrust", "Lunge"], ["Leg Extension"]),
        ("knee", ["Leg Press", "Lying Leg Curl", "Lunge"], ["Romanian Deadlift"]),
    ],
)
def test_what_loads_a_joint(joint, loading, sparing):
    found = [name for name in [*loading, *sparing] if JOINTS[joint].is_loaded_by(shipped(name))]
    assert found == loading


def test_a_spared_joint_is_left_out_until_its_date_and_then_eased_back_in(client, athlete):
    now = timezone.now()
    for days in (9, 2):
        log_workout(athlete, {BENCH: [(100, 5)] * 3}, started_at=now - timedelta(days))
    client.post("/settings/joints/", {"joint": "shoulder", "until": athlete.date_of(now)})

    def on_day(days):
        at = {"at": (now + timedelta(days)).isoformat()}
        ranked = client.get("/api/recommendations", at).json()["recommendations"]
        planned = client.get("/api/plan", at).json()["exercises"]
        sets = client.get("/api/targets", at | {"exercise": BENCH}).json()["sets"]
        return BENCH in {each["slug"] for each in [*ranked, *planned]}, sets[0]["weight"]

    assert [on_day(days) for days in (0, 1, 8)] == [(False, 70), (True, 70), (True, 85)]
    assert on_day(15)[1] >= 100


def test_sparing_can_be_ended_and_then_forgotten(client, athlete):
    client.post("/settings/joints/", {"joint": "knee"})
    assert "You are sparing your knee" in client.get("/exercises/back-squat/").text
    assert (
        "Easing back in" in client.post("/settings/joints/end/", {"ease": "knee"}, follow=True).text
    )
    assert "sparing" not in client.get("/exercises/back-squat/").text
    client.post("/settings/joints/end/", {"forget": "knee"})
    assert athlete.recovery_settings.spared == {}


def test_a_day_in_the_past_is_refused(client):
    response = client.post("/settings/joints/", {"joint": "knee", "until": "2001-01-01"})
    assert "within the coming year" in response.text
