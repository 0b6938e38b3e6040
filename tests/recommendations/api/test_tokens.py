import subprocess
import sys
from io import StringIO
from uuid import uuid4

import pytest
from django.core.management import call_command
from django.test import Client

from tests.support.installation import ROOT

READS = ["recovery", "recommendations", "plan", "targets?exercise=dip", "workouts"]


def with_token(secret):
    return Client(headers={"Authorization": f"Bearer {secret}"})


def test_a_token_is_shown_once_stored_hashed_and_can_be_revoked(client, athlete):
    secret = client.post("/tokens/", {"name": "Grafana"}).context["secret"]
    assert client.post("/tokens/", {"name": "Grafana"}).status_code == 422
    [token] = athlete.api_tokens.values()
    assert secret not in str(token) + client.get("/tokens/").text
    assert "never used" in client.get("/tokens/").text
    assert with_token(secret).get("/api/recovery").status_code == 200
    assert "last used today" in client.get("/tokens/").text
    client.post(f"/tokens/{token['id']}/revoke/")
    assert with_token(secret).get("/api/recovery").status_code == 401


@pytest.mark.parametrize("route", READS)
def test_a_token_gets_what_a_browser_does_and_a_bad_one_gets_401(client, api, route):
    assert (answer := api.get(f"/api/{route}")).status_code == 200
    assert answer.json().keys() == client.get(f"/api/{route}").json().keys()
    refused = client.get(f"/api/{route}", headers={"Authorization": "Bearer guess"})
    assert (refused.status_code, list(refused.json())) == (401, ["error"])


def test_the_command_prints_the_token_alone(athlete):
    call_command("add_token", "ada", "--read-only", stdout=(output := StringIO()))
    reader = with_token(output.getvalue().removesuffix("\n"))
    assert reader.get("/api/workouts").status_code == 200
    for write in (reader.put, reader.delete):
        assert write(f"/api/workouts/{uuid4()}").status_code == 403


def test_a_token_opens_no_page_and_ends_with_a_suspension(api, athlete):
    athlete.is_staff = athlete.is_superuser = True
    athlete.save()
    assert {api.get(url).status_code for url in ("/", "/export/", "/admin/")} == {302}
    athlete.is_active = False
    athlete.save()
    assert api.get("/api/plan").status_code == 401


def test_a_browser_needs_its_csrf_token_to_write(athlete):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(athlete, "django.contrib.auth.backends.ModelBackend")
    assert browser.delete(f"/api/workouts/{uuid4()}").status_code == 403


def test_the_released_routes_still_send_a_stranger_to_the_login(db):
    statuses = [Client().get(f"/api/{route}").status_code for route in READS]
    assert statuses == [302, 302, 401, 401, 401]


def test_a_stranger_can_read_the_document_and_none_of_its_routes(db):
    for path, methods in Client().get("/api/openapi.json").json()["paths"].items():
        for method in methods:
            assert Client().generic(method, path.format(uuid=uuid4())).status_code in (302, 401)


def test_pages_do_not_load_the_api():
    code = (
        "import django, sys; django.setup(); from django.urls import reverse; reverse('login');"
        "sys.exit('pydantic' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
