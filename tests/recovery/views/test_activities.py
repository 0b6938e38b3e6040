import pytest

from tests.support.factories import AthleteFactory, log_workout
from tests.support.values import NOW

HALF_MARATHON = {"sport": "run", "minutes": "110", "effort": "hard", "days_ago": "0"}


@pytest.mark.parametrize("model", ["volume", "effort"])
def test_it_tires_muscles_changes_the_plan_and_can_be_deleted(client, athlete, model):
    client.post("/activities/", HALF_MARATHON)
    quads = client.get("/api/recovery", {"model": model}).json()["muscles"]["quads"]
    assert (quads["status"], quads["top_contributors"]) == ("red", [])
    assert quads["activities"][0]["activity"] == "run"
    plan = client.get("/api/plan", {"model": model}).json()
    assert plan["exercises"]
    assert "legs" not in {each["category"] for each in plan["exercises"]}
    assert "After today&#x27;s run" in client.get("/").text
    client.post("/activities/delete/", {"activity": athlete.activities.get().pk})
    assert "activities" not in client.get("/api/recovery").json()["muscles"]["quads"]


def test_cardio_in_the_log_still_tires_nothing(client, athlete):
    log_workout(athlete, {"running": [(0, 1)]})
    assert client.get("/api/recovery").json()["muscles"]["quads"]["recovery_pct"] == 100


@pytest.mark.parametrize("wrong", [{"minutes": "0"}, {"minutes": "1441"}, {"sport": "chess"}])
def test_a_bad_activity_is_refused_with_its_field_in_focus(client, athlete, wrong):
    response = client.post("/activities/", HALF_MARATHON | wrong)
    assert (response.status_code, athlete.activities.count()) == (422, 0)
    assert "autofocus" in response.text


def test_another_athletes_activity_cannot_be_deleted(client):
    theirs = AthleteFactory().activities.create(sport="run", minutes=5, effort="easy", at=NOW)
    client.post("/activities/delete/", {"activity": theirs.pk})
    assert theirs.athlete.activities.exists()
