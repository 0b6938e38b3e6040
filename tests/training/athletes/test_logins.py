from datetime import timedelta

import time_machine
from django.test import Client
from django.utils import timezone

from config.signup.forms import NewAthleteForm
from tests.support.factories import PASSWORD, AthleteFactory


def logged_in_as(name, password=PASSWORD, client=None):
    client = client or Client()
    client.post("/login/", {"username": name, "password": password})
    page = client.get("/settings/")
    return page.context["user"].username if page.status_code == 200 else None


def test_a_name_is_matched_in_any_case_and_cannot_be_taken_twice(db):
    AthleteFactory(username="Émile")
    assert logged_in_as("éMILE") == "Émile"
    form = NewAthleteForm({"username": "émile"})
    assert "already exists" in form.errors["username"][0]
    assert 'autocapitalize="none"' in str(form["username"])


def test_a_released_pair_of_names_stays_two_accounts(db):
    AthleteFactory(username="Bea"), AthleteFactory(username="bea")
    assert [logged_in_as(name) for name in ("Bea", "bea", "BEA")] == ["Bea", "bea", None]


def test_another_spelling_gets_no_more_tries(athlete):
    for name in ("ada", "Ada", "aDa", "adA", "ADA"):
        logged_in_as(name, "wrong")
    assert logged_in_as("ADa") is None


def test_a_login_from_before_the_upgrade_moves_to_our_own_cookie(client):
    client.cookies["sessionid"] = key = client.cookies.pop("freshset_session").value
    assert client.get("/settings/").cookies["freshset_session"].value == key
    client.cookies["sessionid"] = "that-of-another-django-app"
    assert "sessionid" not in (page := client.get("/settings/")).cookies
    assert page.status_code == 200


def test_a_login_lasts_while_it_is_used(athlete):
    logged_in_as("ada", client=(client := Client()))
    statuses = []
    for days in (80, 160, 260):
        with time_machine.travel(timezone.now() + timedelta(days)):
            statuses.append(client.get("/settings/").status_code)
    assert statuses == [200, 200, 302]
