import pytest
from django.db.models import RestrictedError

from tests.support.factories import EntryFactory, SetFactory, log_workout
from training.library.models import Exercise

LIST = "/admin/library/exercise/"


@pytest.fixture(autouse=True)
def _admin(athlete):
    athlete.is_staff = athlete.is_superuser = True
    athlete.save()


def exercise_form(percent, **fields):
    return {
        "name": "Moon Press",
        "slug": "moon-press",
        "category": "push",
        "loading": "weight",
        "bodyweight_share": 0,
        "implements": 1,
        "engagements-TOTAL_FORMS": 1,
        "engagements-INITIAL_FORMS": 0,
        "engagements-0-muscle": "chest",
        "engagements-0-percent": percent,
        "aliases-TOTAL_FORMS": 1,
        "aliases-INITIAL_FORMS": 0,
        "aliases-0-name": "Glorp",
    } | fields


def offered(client):
    items = client.get("/api/recommendations").json()["recommendations"]
    return {item["name"]: item["engagement"] for item in items}


def test_an_edit_shows_on_the_next_request(client):
    assert "Moon Press" not in offered(client)
    client.post(f"{LIST}add/", exercise_form(90))
    assert offered(client)["Moon Press"] == {"chest": 90}
    selected = Exercise.objects.get(slug="moon-press").pk
    client.post(LIST, {"action": "delete_selected", "_selected_action": selected, "post": "yes"})
    assert "Moon Press" not in offered(client)


@pytest.mark.parametrize("percent", [-1, 101])
def test_engagement_is_from_0_to_100(client, percent):
    assert "Ensure this value" in client.post(f"{LIST}add/", exercise_form(percent)).text
    assert not Exercise.objects.filter(slug="moon-press").exists()


def test_an_exercise_without_a_primary_muscle_is_warned_of_and_listed(client):
    response = client.post(f"{LIST}add/", exercise_form(49), follow=True)
    assert "has no primary muscle" in response.text
    listed = client.get(LIST, {"problem": "no-primary"}).context["cl"].result_list
    assert [exercise.name for exercise in listed] == ["Moon Press"]


def test_search_finds_aliases_and_an_alias_has_one_exercise(client):
    client.post(f"{LIST}add/", exercise_form(90))
    assert "Moon Press" in client.get(LIST, {"q": "glorp"}).text
    second = client.post(f"{LIST}add/", exercise_form(90, name="Sun Press", slug="sun"))
    assert "already an alias of Moon Press" in second.text


def test_a_new_alias_maps_past_sets(client):
    entry = EntryFactory(exercise=None, logged_as="Glorp")
    client.post(f"{LIST}add/", exercise_form(90))
    entry.refresh_from_db()
    assert entry.exercise.name == "Moon Press"


def test_merging_moves_history_and_names_and_retires_the_duplicate(client):
    client.post(f"{LIST}add/", exercise_form(90))
    entry, bench = EntryFactory(slug="moon-press"), Exercise.objects.get(slug="barbell-bench-press")
    merge = f"{LIST}{entry.exercise_id}/merge/"
    assert merge in client.get(f"{LIST}{entry.exercise_id}/change/").text
    client.post(merge, {"target": bench.pk})
    entry.refresh_from_db()
    assert entry.exercise == bench
    assert {"Glorp", "Moon Press"} <= {alias.name for alias in bench.aliases.all()}
    assert "Moon Press" not in offered(client)


def test_history_guards_an_exercise_but_not_an_account(athlete):
    own = Exercise.objects.create(owner=athlete, slug="own", name="Own", category="push")
    SetFactory(entry__workout=log_workout(athlete, {}), entry__exercise=own)
    with pytest.raises(RestrictedError):
        own.delete()
    athlete.delete()
    assert not Exercise.objects.filter(slug="own").exists()
