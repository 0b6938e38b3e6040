import json
from datetime import UTC, date, datetime
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.support.factories import EntryFactory, SetFactory, log_workout
from training.athletes.body_weight import record_body_weight
from training.library.muscles import MUSCLES

START = datetime(2024, 3, 1, 18, tzinfo=UTC)


def command(*arguments):
    call_command(*arguments, "--user", "ada", stdout=(output := StringIO()))
    return output.getvalue()


def test_the_api_and_the_command_give_the_specified_format(client, athlete):
    workout = log_workout(athlete, {"barbell-bench-press": [(100, 10)] * 5}, started_at=START)
    SetFactory(entry=EntryFactory(workout=workout, exercise=None, logged_as="Glorp"))
    report = client.get("/api/recovery?at=2024-03-03T19:00+01:00").json()
    assert list(report["muscles"]) == list(MUSCLES)
    assert report["muscles"]["chest"] == {
        "recovery_pct": 78,  # 5,000 kg × 90%, halved after 48 hours, leaves 77.5
        "status": "yellow",
        "top_contributors": [
            {
                "exercise": "Barbell Bench Press",
                "date": "2024-03-01",
                "volume": 5000,
                "fatigue_pct": 22.5,
            }
        ],
    }
    assert (report["unmapped_exercises"], report["needs_review_count"]) == (["Glorp"], 1)
    assert json.loads(command("recovery", "--at", "2024-03-03T18:00", "--json")) == report
    assert "78%" in command("recovery", "--at", "2024-03-03T18:00")


def test_a_pull_up_weighs_what_the_athlete_did_on_that_day(client, athlete):
    record_body_weight(athlete, date(2024, 1, 1), 100, "kg")
    log_workout(athlete, {"pull-up": [(None, 10)]}, started_at=START)
    lats = client.get("/api/recovery", {"at": START.isoformat()}).json()["muscles"]["lats"]
    assert lats["top_contributors"][0]["volume"] == 940


@pytest.mark.parametrize(
    ("name", "value"), [("at", "noon"), ("at", "0001-01-01"), ("model", "vibes")]
)
def test_a_bad_option_is_named(client, name, value):
    response = client.get("/api/recovery", {name: value})
    assert response.status_code == 400
    assert response.json()["error"].startswith(name)
    with pytest.raises(CommandError, match=f"--{name}: "):
        command("recovery", f"--{name}", value)


def test_an_unknown_athlete_is_named(db):
    with pytest.raises(CommandError, match="no athlete named “ada”"):
        command("recovery")
