import json
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.support.factories import log_workout
from tests.support.html import squeezed
from training.equipment.gyms import create_gym, switch_to
from training.library.models import Exercise, Revision
from training.library.muscles import MUSCLES

BENCH = {"barbell-bench-press": [(100, 10)] * 9}


def days_ago(days):
    return timezone.now() - timedelta(days)


def test_an_empty_dashboard_offers_three_ways_to_begin_and_staples(client):
    response = client.get("/")
    for offer in ("Import your history", "Log a workout", "Try a sample history"):
        assert offer in response.text
    assert [item.lift.compound for item in response.context["leaders"]] == [True] * 4
    assert all(f'href="/muscles/{slug}/"' in response.text for slug in MUSCLES)


def test_your_lifts_are_compounds_done_twice_in_twelve_weeks(client, athlete):
    for days in (10, 80):
        lifts = {"dip": [(0, 5)], "dumbbell-curl": [(10, 5)]}
        log_workout(athlete, lifts, started_at=days_ago(days))
    for days in (10, 90):
        log_workout(athlete, {"deadlift": [(100, 5)]}, started_at=days_ago(days))
    assert [item.lift.slug for item in client.get("/").context["leaders"]] == ["dip"]


def test_the_page_the_api_and_the_command_agree(client, athlete):
    log_workout(athlete, BENCH)
    report = client.get("/api/recommendations?category=push").json()
    output = StringIO()
    call_command("recommend", "--user", "ada", "--category", "Push", "--json", stdout=output)
    assert json.loads(output.getvalue()) == report
    by_name = {item["name"]: item for item in report["recommendations"]}
    assert by_name["Barbell Bench Press"]["warnings"] == [
        "Pecs are 81% fatigued and may limit performance"
    ]
    page = client.get("/?category=push").context["page"]
    assert page[0][0].lift.name == report["recommendations"][0]["name"]
    for item in (item for family in page for item in family):
        listed = by_name[item.lift.name]
        assert (item.score, item.risk) == (listed["score"], listed["risk"])


def test_a_filter_is_a_partial_but_a_restored_page_is_whole(client):
    htmx = {"HX-Request": "true", "HX-Target": "advice"}
    partial = client.get("/?category=legs", headers=htmx)
    assert "body-map" not in partial.text
    assert "HX-Request" in partial["Vary"]
    restored = client.get("/?category=legs", headers=htmx | {"HX-History-Restore-Request": "true"})
    assert "body-map" in restored.text


def test_a_gym_that_allows_nothing_says_so(client, athlete):
    switch_to(create_gym(athlete, "bodyweight"))
    Exercise.objects.filter(equipment=None).update(retired=True)
    Revision.advance(None)
    assert "No exercises available with your equipment" in client.get("/").text


@pytest.mark.parametrize("model", ["volume", "effort"])
def test_the_dashboard_takes_the_same_few_queries_however_long_the_history(client, athlete, model):
    client.post("/settings/recovery/model/", {"model": model})

    def queries():
        client.get("/")
        with CaptureQueriesContext(connection) as captured:
            client.get("/")
        return len(captured)

    log_workout(athlete, BENCH)
    short = queries()
    for days in range(1, 400, 9):
        log_workout(athlete, {"dip": [(0, 5)]}, started_at=days_ago(days))
    assert queries() == short <= 16


def test_the_deep_dive_names_causes_and_folds_away_helpers(client, athlete):
    log_workout(athlete, BENCH)
    response = client.get("/muscles/triceps/")
    assert "9 sets · 9,000 kg" in squeezed(response)
    assert all("triceps" in item.lift.primaries for item in response.context["page"])
    helpers = client.get("/muscles/triceps/?also=1").context["page"]
    assert len(helpers) == 12
    assert not any("triceps" in item.lift.primaries for item in helpers)


def test_the_deep_dive_filters(client, athlete):
    log_workout(athlete, BENCH)

    def shown(only):
        return client.get("/muscles/triceps/", {"only": only}).context["page"].paginator.object_list

    assert {item.risk_level.name for item in shown("")} > {"low"}
    assert {item.risk_level.name for item in shown("low-risk")} == {"low"}
    assert {item.lift.compound for item in shown("isolation")} == {False}


def test_an_exhausted_helper_is_named_beside_the_badge(client, athlete):
    log_workout(athlete, BENCH)
    card = client.get("/exercises/barbell-bench-press/?muscle=triceps").text
    assert "Pecs 81% fatigued" in card


def test_variations_are_the_rest_of_the_family(client):
    items = client.get("/exercises/dumbbell-curl/variations/").context["items"]
    slugs = {item.lift.slug for item in items}
    assert "barbell-curl" in slugs
    assert not slugs & {"dumbbell-curl", "lying-leg-curl"}
