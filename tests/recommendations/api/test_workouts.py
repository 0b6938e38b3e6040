from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from tests.support.factories import AthleteFactory, log_workout
from tests.support.files import STRONG
from tests.support.programmes import programme, sets_of
from training.exchange.importer.import_log import import_log
from training.exchange.readers import parse
from training.exchange.values import Answers
from training.log.models import Set

URL = f"/api/workouts/{uuid4()}"


def workout(*sets, exercise="back-squat", **fields):
    entry = {"exercise": exercise, "sets": list(sets) or [{"weight": 100, "reps": 5}]}
    return {"started_at": "2026-03-01T18:30", "entries": [entry]} | fields


def put(api, body, url=URL):
    return api.put(url, body, "application/json")


def test_put_stores_once_replaces_and_deletes(api, athlete):
    athlete.time_zone = "Asia/Tokyo"
    athlete.save()
    first, again = put(api, workout()), put(api, workout())
    assert (first.status_code, again.status_code) == (201, 200)
    assert first.json() == again.json() == api.get(URL).json()
    assert first.json()["started_at"] == "2026-03-01T18:30:00+09:00"
    put(api, workout({"weight": 20.5, "unit": "lb", "reps": 8}, exercise="dip"))
    assert list(Set.objects.values_list("weight", "unit", "entry__exercise__slug")) == [
        (20.5, "lb", "dip")
    ]
    assert "PUT" in api.post("/api/workouts").json()["error"]
    assert [api.delete(URL).status_code for _ in range(2)] == [204, 204]
    assert (api.get(URL).status_code, put(api, workout()).status_code) == (404, 410)


@pytest.mark.parametrize(
    ("body", "field"),
    [
        (workout(exercise="zorb"), "entries.0.exercise"),
        (workout({"reps": 5}, {"reps": True}), "entries.0.sets.1.reps"),
        (workout({"weight": 100}), "entries.0.sets.0: Enter the reps"),
        (workout({"weight": -5, "reps": 5}), "entries.0.sets.0: Weight"),
        (workout({"reps": 5, "unit": "st"}), "entries.0.sets.0.unit"),
        (workout(title="a\0b"), "title"),
        (workout(notes="\ud800"), "notes"),
        (workout(started_at="0001-01-01T00:00+14:00"), "started_at"),
        (workout(ended_at="2026-03-01T17:00"), "ended_at"),
        (workout(entries=[]), "entries"),
        (workout(programme=True), "programme"),
        (
            workout({"weight": float("nan"), "reps": 5}),
            "entries.0.sets.0.weight",
        ),
        ("[" * 100_000, "body"),
        (workout(padding="x" * 1_000_000), "body"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_bad_body_names_its_field_and_changes_nothing(api, body, field):
    before = put(api, workout({"weight": 60, "reps": 3}, title="Kept")).json()
    refused = put(api, body)
    assert refused.status_code in (400, 413)
    assert refused.json()["error"].startswith(field)
    assert api.get(URL).json() == before


def test_whatever_was_imported_can_be_put_back_unchanged(api, athlete):
    text = STRONG + '2024-03-18 09:30:00.123456,"",1m,"Deadlift",1,9000,0,0,0,"",\n'
    import_log(athlete, parse(text.encode(), Answers("lb")), "")
    listed = api.get("/api/workouts").json()["workouts"]
    assert [put(api, each, f"/api/workouts/{each['id']}").json() for each in listed] == listed


def test_the_list_is_paged_and_takes_dates(api, athlete, django_assert_max_num_queries):
    for days in range(5):
        log_workout(athlete, {"dip": [(0, days + 1)]}, started_at=timezone.now() - timedelta(days))
    first, last = (athlete.today() - timedelta(days) for days in (3, 1))
    url = f"/api/workouts?page_size=2&from={first}&to={last}"
    reps = []
    while url:
        with django_assert_max_num_queries(7):
            page = api.get(url).json()
        reps += [each["entries"][0]["sets"][0]["reps"] for each in page["workouts"]]
        url = page["next"]
    assert (reps, page["count"]) == ([2, 3, 4], 3)
    assert api.get("/api/workouts?from=soon").json()["error"].startswith("from")


def test_another_athlete_neither_sees_nor_touches_it(api, bearer):
    mine, other = put(api, workout()).json(), bearer(AthleteFactory())
    assert (other.get(URL).status_code, other.delete(URL).status_code) == (404, 404)
    assert put(other, workout(title="Theirs")).status_code == 201
    assert api.get("/api/workouts").json()["workouts"] == [mine]


def test_a_programme_moves_on_once_for_each_session_and_follows_corrections(api):
    programme("--start", "5x5", "--weight", "back-squat=60")

    def session(started_at):
        exercises = api.get("/api/programme").json()["exercises"]
        entries = [{"exercise": each["slug"], "sets": each["targets"]} for each in exercises]
        return {"started_at": started_at, "programme": True, "entries": entries}

    def squat():
        return sets_of(api.get("/api/programme").json(), "back-squat")[0][0]

    first = session("2026-03-05")
    put(api, first), put(api, first)
    assert squat() == 62.5
    put(api, session("2020-01-01"), later := f"/api/workouts/{uuid4()}")
    assert squat() == 65
    api.delete(later)
    first["entries"][0]["sets"][-1]["reps"] = 2
    put(api, first)
    assert squat() == 60


@pytest.mark.parametrize(
    ("exercise", "weight", "status"),
    [("back-squat", 100, 201), ("pull-up", None, 201), ("back-squat", None, 400)],
)
def test_a_failed_attempt_needs_a_load(api, exercise, weight, status):
    answer = put(api, workout({"weight": weight, "reps": 0}, exercise=exercise))
    assert answer.status_code == status
    assert status == 400 or answer.json()["entries"][0]["sets"][0]["reps"] == 0
