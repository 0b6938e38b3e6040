"""Every error under /api/ is JSON, whichever layer finds it."""

from uuid import uuid4

import pytest
from django.db import OperationalError, connection
from django.test import Client

from config.middleware import MAX_API_BYTES, MAX_REQUEST_BYTES
from recommendations.api.dispatch import api as ninja_api

WRITES = ("POST", "PUT", "PATCH", "DELETE")
ROUTES = {
    path.format(uuid=uuid4()): {method.upper() for method in methods}
    for path, methods in ninja_api.get_openapi_schema(path_prefix="/api/")["paths"].items()
}
UNKNOWN = ["/api/", "/api/docs", "/api/plan/", "/api/workouts/a/b", "/api/a%0Ab"]
PATHS = [*ROUTES, *UNKNOWN]


def statuses(client, methods, paths=PATHS, **extra):
    answers = [client.generic(method, path, **extra) for method in methods for path in paths]
    assert all(list(answer.json()) == ["error"] for answer in answers)
    return {answer.status_code for answer in answers}


def test_a_method_that_a_route_does_not_take(api):
    for path, taken in (ROUTES | {"/api/openapi.json": {"GET"}}).items():
        assert statuses(api, {*WRITES, "OPTIONS"} - taken, [path]) == {405}
    assert statuses(Client(enforce_csrf_checks=True), WRITES, ["/api/openapi.json"]) == {405}


def test_an_unknown_path(api):
    assert statuses(api, ["GET", *WRITES], UNKNOWN) == {404}


def test_a_write_without_a_token(athlete, bearer):
    browser = Client(enforce_csrf_checks=True)
    assert statuses(browser, WRITES) == {401}
    browser.force_login(athlete, "django.contrib.auth.backends.ModelBackend")
    assert statuses(browser, WRITES) == {403}
    assert statuses(bearer(athlete, is_read_only=True), WRITES) == {403}


@pytest.mark.parametrize("limit", [MAX_API_BYTES, MAX_REQUEST_BYTES])
def test_too_long_a_body(api, limit):
    assert statuses(api, WRITES, CONTENT_LENGTH=str(limit + 1)) == {413}
    assert "1,000,000" in api.put("/api/workouts", CONTENT_LENGTH=str(limit + 1)).text


def test_a_request_that_django_refuses(api):
    assert statuses(api, ["GET"], headers={"Host": "gym.example"}) == {400}
    assert statuses(api, ["GET"], ["/api/plan?" + "a=1&" * 2000]) == {400}


@pytest.mark.parametrize("spared", [None, "token"], ids=["before the route", "in the route"])
def test_a_failure_is_logged_and_not_shown(api, caplog, spared):
    def fail(execute, sql, *arguments):
        if spared and spared in sql:
            return execute(sql, *arguments)
        raise OperationalError("the disk is gone")

    api.raise_request_exception = False
    paths = [f"{path}?exercise=dip" for path in ROUTES]
    with connection.execute_wrapper(fail):
        assert statuses(api, ["GET"], paths) == {500}
        assert "disk" not in api.get("/api/plan").text
    assert "the disk is gone" in caplog.text
