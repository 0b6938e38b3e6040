import re
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from tests.support.factories import AthleteFactory, log_workout
from tests.support.files import STRONG
from tests.support.programmes import programme, sets_of
from training.exchange.importer.import_log import import_log
from training.exchange.readers import parse
from training.exchange.values import Answers
from training.log.models import Entry, Set, Workout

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
        (workout({"reps": 5.5}), "entries.0.sets.0.reps"),
        (workout({"reps": 1e300}), "entries.0.sets.0.reps"),
        (workout({"reps": 1_000_000}), "entries.0.sets.0.reps: It must be from 0 to 999,999."),
        (workout({"reps": 5, "rpe": 11}), "entries.0.sets.0.rpe"),
        (workout({"reps": 5, "done_at": "1772389800"}), "entries.0.sets.0.done_at"),
        (workout(*[{"reps": 5}] * 201), "entries.0.sets: "),
        (workout(notes="x" * 10_001), "notes"),
        (workout(started_at=20260301), "started_at"),
        (workout(started_at="2026-02-30"), "started_at"),
        (workout(started_at="2026-03-01+02:00"), "started_at"),
        (workout(started_at="2099-12-31T23:30-12:00"), "started_at: The year"),
        (workout(ended_at="9999-12-31T23:30-12:00"), "ended_at: The year"),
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


@pytest.mark.parametrize(
    ("text", "stored"),
    [
        ("20260301", "2026-03-01T00:00:00Z"),
        ("2026-03-01T18:30", "2026-03-01T18:30:00Z"),
        ("20260301T183000+0100", "2026-03-01T17:30:00Z"),
        ("2026-03-01t18:30:00.5z", "2026-03-01T18:30:00.500000Z"),
    ],
)
def test_the_schema_allows_the_times_that_are_read(api, text, stored):
    assert put(api, workout(started_at=text)).json()["started_at"] == stored
    assert api.get("/api/workouts?from=20260301&to=20260301").json()["count"] == 1
    document = api.get("/api/openapi.json").json()
    schema = document["components"]["schemas"]["WorkoutIn"]["properties"]["started_at"]
    pattern = schema["anyOf"][1]["pattern"]
    assert re.search(pattern, text)
    assert pattern in str(document["paths"]["/api/plan"]["get"]["parameters"])


def test_a_whole_number_may_have_a_point(api):
    done = put(api, workout({"reps": 5.0, "seconds": 30.0})).json()["entries"][0]["sets"][0]
    assert (done["reps"], done["seconds"]) == (5, 30)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "America/Adak", "Africa/Monrovia"])
@pytest.mark.parametrize("time", ["1970-01-01T00:00Z", "2099-12-31T23:59Z"])
def test_the_year_limits_survive_a_change_of_zone(api, athlete, zone, time):
    put(api, workout({"reps": 5, "done_at": time}, started_at=time, ended_at=time))
    athlete.time_zone = zone
    athlete.save()
    given = api.get(URL).json()
    assert put(api, given).json() == given
    assert Workout.objects.get().started_at == datetime.fromisoformat(time)


@pytest.mark.parametrize(
    ("table", "columns"),
    [
        (Workout, {"started_at": datetime(1900, 6, 1, tzinfo=UTC), "notes": "x" * 20_000}),
        (Entry, {"notes": "x" * 20_000, "superset": 2**31 - 1}),
        (Set, {"weight": -5000, "reps": 10**7, "seconds": 10**7, "metres": 10**8}),
    ],
)
def test_what_is_stored_past_a_limit_can_be_changed_and_put_back(api, table, columns):
    put(api, workout())
    table.objects.update(**columns)
    changed = api.get(URL).json() | {"title": "Changed"}
    assert put(api, changed).status_code == 200
    assert table.objects.filter(**columns).exists()
    assert Workout.objects.get().title == "Changed"
    assert put(api, workout()).status_code == 200


def test_a_very_long_workout_can_be_put_back(api, athlete):
    url = f"/api/workouts/{log_workout(athlete, {'dip': [(0, 5)] * 201}).uuid}"
    given = api.get(url).json()
    assert put(api, given, url).json() == given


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
