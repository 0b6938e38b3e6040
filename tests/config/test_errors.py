import pytest
from django.db import OperationalError, connection
from django.test import Client

from config.middleware import MAX_REQUEST_BYTES


def test_a_wrong_host_is_told_what_to_set(caplog):
    response = Client().get("/", headers={"Host": "gym.example"})
    assert response.status_code == 400
    for text in (response.text, caplog.text):
        assert "gym.example" in text
        assert "FRESHSET_PUBLIC_URL" in text
    assert "Traceback" not in caplog.text


@pytest.mark.parametrize(
    ("origin", "advice"),
    [
        ("https://gym.example", "FRESHSET_PUBLIC_URL=https://gym.example"),
        ("http://testserver", "reload the page"),
        ("null", "reload the page"),
    ],
)
def test_a_refused_form_says_what_to_do(db, origin, advice):
    response = Client(enforce_csrf_checks=True).post("/login/", headers={"Origin": origin})
    assert response.status_code == 403
    assert advice in response.text


@pytest.mark.parametrize(("path", "status"), [("/nowhere/", 404), ("/invitations/", 403)])
def test_error_pages_are_ours(client, path, status):
    response = client.get(path)
    assert response.status_code == status
    assert "Back to Freshset" in response.text


def test_a_dead_database_is_logged_and_gets_our_page(client, caplog):
    def fail(*arguments):
        raise OperationalError("the disk is gone")

    client.raise_request_exception = False
    with connection.execute_wrapper(fail):
        response = client.get("/")
    assert response.status_code == 500
    assert "Something went wrong" in response.text
    assert "the disk is gone" in caplog.text
    assert "the disk is gone" not in response.text


def test_too_large_a_request_is_refused_by_its_declared_length():
    response = Client().post("/import/", CONTENT_LENGTH=str(MAX_REQUEST_BYTES + 1))
    assert response.status_code == 413
    assert "25 MB" in response.text
