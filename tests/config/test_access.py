"""Walks the URL map, so that a new route is tried by a stranger and by another athlete too."""

import pytest
from django.test import Client

from tests.support.factories import AthleteFactory
from tests.support.routes import SHARED_THINGS, address, routes, things_of

PUBLIC = {
    "login/",
    "healthz",
    "admin/login/",
    "manifest.webmanifest",
    "service-worker.js",
    "offline/",
    "api/openapi.json",
}


OWNED_ROUTES = [r for r in routes() if "<" in r and r.split("/")[0] not in SHARED_THINGS]


def test_a_stranger_is_sent_to_the_login(athlete):
    things = things_of(athlete)
    for route in set(routes()) - PUBLIC:
        for send in (Client().get, Client().post):
            response = send(address(route, things), follow=True)
            is_refused = route.startswith("api/") and response.status_code == 401
            assert is_refused or response.request["PATH_INFO"].endswith("/login/"), route


@pytest.mark.parametrize("route", OWNED_ROUTES)
def test_another_athlete_gets_404_where_the_owner_does_not(client, athlete, route):
    theirs, own = address(route, things_of(AthleteFactory())), address(route, things_of(athlete))
    assert client.get(theirs).status_code in (404, 405)
    assert client.post(theirs).status_code in (404, 405)
    assert {client.get(own).status_code, client.post(own).status_code} - {404, 405}


def test_only_staff_reach_the_admin(client):
    for route in routes():
        if route.startswith("admin/") and route not in ("admin/logout/", "admin/password_change/"):
            response = client.get(address(route, {}), follow=True)
            assert response.request["PATH_INFO"] == "/admin/login/", route


def test_only_an_admin_reaches_the_invitations(client):
    for route in routes():
        if route.startswith("invitations/"):
            assert client.get(address(route, {})).status_code in (403, 405), route
            assert client.post(address(route, {})).status_code == 403, route


def test_another_athletes_gym_cannot_be_made_current(client):
    theirs = AthleteFactory().gyms.get()
    assert client.post("/gyms/switch/", {"gym": theirs.pk}).status_code == 404


def test_an_expired_partial_goes_to_the_login_as_a_whole_page(db):
    response = Client().get("/", headers={"HX-Request": "true"})
    assert (response.status_code, response["HX-Redirect"]) == (401, "/login/")
