from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from tests.support.factories import PASSWORD, AthleteFactory

LOGGED_IN, PAUSED = 302, 429


@pytest.fixture(autouse=True)
def ada(db):
    return AthleteFactory(username="ada", is_staff=True)


def log_in(name="ada", password=PASSWORD, path="/login/", forwarded=""):
    form = {"username": name, "password": password}
    return Client().post(path, form, headers={"X-Forwarded-For": forwarded}).status_code


def guess_five_times(**options):
    for _ in range(5):
        log_in(password="guess", **options)


@pytest.mark.parametrize("path", ["/login/", "/admin/login/"])
def test_five_guesses_pause_that_name_but_not_the_household(path):
    guess_five_times(path=path)
    assert log_in(path=path) == log_in() == PAUSED
    assert log_in(AthleteFactory().username) == LOGGED_IN


def test_the_pause_ends_after_15_minutes_even_if_tried_meanwhile(time_machine):
    guess_five_times()
    time_machine.move_to(timezone.now() + timedelta(minutes=10))
    assert log_in() == PAUSED
    time_machine.move_to(timezone.now() + timedelta(minutes=6))
    assert log_in() == LOGGED_IN


def test_a_forwarded_address_is_ignored_by_default():
    guess_five_times(forwarded="192.0.2.1")
    assert log_in(forwarded="192.0.2.2") == PAUSED


def test_only_the_address_that_a_trusted_proxy_appended_counts(settings):
    settings.TRUST_PROXY = True
    guess_five_times(forwarded="192.0.2.1, 198.51.100.1")
    assert log_in(forwarded="192.0.2.2, 198.51.100.1") == PAUSED
    assert log_in(forwarded="198.51.100.1, 198.51.100.2") == LOGGED_IN


@pytest.mark.parametrize("path", ["/settings/password/", "/settings/delete-account/"])
def test_an_open_session_cannot_be_used_to_guess(ada, path):
    client = Client()
    client.force_login(ada, "django.contrib.auth.backends.ModelBackend")
    for _ in range(5):
        client.post(path, {"password": "guess"})
    assert client.post(path, {"password": PASSWORD}).status_code == PAUSED


def test_resetting_a_password_lifts_the_pause(monkeypatch):
    guess_five_times()
    monkeypatch.setenv("FRESHSET_PASSWORD", "a new one")
    call_command("reset_password", "ada")
    assert log_in() != LOGGED_IN
    assert log_in(password="a new one") == LOGGED_IN
