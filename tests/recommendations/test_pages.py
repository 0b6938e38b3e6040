import json
import re
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from recommendations.views.card_lists import CARDS_PER_PAGE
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


def test_your_lifts_are_regular_compounds_one_for_each_movement_and_then_staples(client, athlete):
    for days in (10, 80):
        lifts = {"dip": [(0, 5)], "chest-dip": [(0, 5)], "dumbbell-curl": [(10, 5)]}
        log_workout(athlete, lifts, started_at=days_ago(days))
    for days in (10, 90):
        log_workout(athlete, {"sumo-deadlift": [(100, 5)]}, started_at=days_ago(days))
    leaders = [item.lift for item in client.get("/").context["leaders"]]
    assert [lift.family for lift in leaders if lift.slug.endswith("dip")] == ["dip"]
    assert len({lift.family for lift in leaders}) == 4
    assert not {"dumbbell-curl", "sumo-deadlift"} & {lift.slug for lift in leaders}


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
    context = client.get("/?category=push").context
    shown = [*context["leaders"], *context["page"]]
    assert report["recommendations"][0]["name"] in {item.lift.name for item in shown}
    for item in shown:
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


def test_the_dashboard_takes_few_queries_after_a_long_break(
    client, athlete, django_assert_max_num_queries
):
    for days in range(200, 400, 5):
        log_workout(athlete, {"dip": [(0, 5)] * 3}, started_at=days_ago(days), title="Dips")
    client.get("/")
    with django_assert_max_num_queries(2):
        assert client.get("/").context["plan"].name == "Dips"


def test_the_deep_dive_names_causes_and_folds_away_helpers(client, athlete):
    log_workout(athlete, BENCH)
    response = client.get("/muscles/triceps/")
    assert "9 sets · 9,000 kg" in squeezed(response)
    assert all("triceps" in item.lift.primaries for item in response.context["page"])
    helpers = client.get("/muscles/triceps/?also=1").context["page"]
    assert len(helpers) == CARDS_PER_PAGE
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
    assert 'helper red">Pecs 19% recovered' in card


def test_variations_are_the_rest_of_the_family(client):
    items = client.get("/exercises/dumbbell-curl/variations/").context["items"]
    slugs = {item.lift.slug for item in items}
    assert "barbell-curl" in slugs
    assert not slugs & {"dumbbell-curl", "lying-leg-curl"}


def test_a_card_names_its_limiting_helper_and_a_way_round_it(client, athlete):
    log_workout(athlete, {"deadlift": [(180, 5)] * 8}, started_at=days_ago(20 / 24))
    page = squeezed(client.get("/exercises/barbell-row/"))
    assert "Low risk" in page
    assert re.search(r'helper \w+">Spinal erectors \d+% recovered', page)
    pattern = r"Spinal erectors are \d+% recovered, after \w+&#x27;s Deadlift\. .*? Row spares"
    assert re.search(pattern, page)


def test_a_yellow_muscle_says_its_cause_and_when_it_is_ready(client, athlete):
    log_workout(athlete, {"back-squat": [(100, 10)] * 5}, started_at=days_ago(1))
    assert re.search(r"After yesterday&#x27;s Back Squat\. Ready \w+", client.get("/").text)
    page = client.get("/exercises/leg-press/").text
    assert re.search(r"Quads are \d+% recovered, after yesterday", page)


def test_nothing_calls_a_rested_muscle_ready(client):
    for muscle in ("lower-back", "abs", "obliques"):
        client.post(f"/muscles/{muscle}/rest/", {"rest": "on"})
    assert "Ready to train" not in client.get("/muscles/lower-back/").text
    assert "Excellent" not in client.get("/exercises/deadlift/").text
    core = client.get("/?category=core").text
    assert "You are resting" in core
    assert "No exercises available" not in core


def test_a_refresh_keeps_the_cards_that_are_on_screen_in_their_order(client, athlete):
    leading = [item.lift.slug for item in client.get("/").context["leaders"]]
    pages = (client.get("/", {"page": number}).context["page"] for number in (1, 2))
    shown = [item.lift.slug for page in pages for item in page]
    log_workout(athlete, {shown[-1]: [(100, 10)] * 9})
    page = client.get("/", {"shown": shown, "leading": leading}).context["page"]
    assert ([item.lift.slug for item in page], page.next_page_number()) == (shown, 3)


def test_a_summary_paints_only_what_the_workout_used(client, athlete):
    log_workout(athlete, {"back-squat": [(100, 10)] * 9}, started_at=days_ago(1))
    workout = log_workout(athlete, BENCH)
    percents = client.get(f"/workouts/{workout.pk}/summary/").context["percents"]
    assert percents["chest"] < 40
    assert "quads" not in percents
