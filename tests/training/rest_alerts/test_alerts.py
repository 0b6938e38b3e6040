"""The server's part, with the timers rung by hand. tests/browser/ runs the real ones."""

from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from config.environment.checks import check_environment
from config.environment.variables import origin_of
from config.settings import PUSH_SERVICES
from tests.support.factories import PASSWORD, AthleteFactory
from tests.support.push_service import PushService
from training.rest_alerts import schedule
from training.rest_alerts.forms import SubscriptionForm
from training.rest_alerts.models import Subscription
from training.rest_alerts.web_push import NO_CONTACT, contact

KEYS = {"p256dh": "B" * 87, "auth": "A" * 22}


@pytest.fixture(autouse=True)
def timers(monkeypatch):
    monkeypatch.setattr(schedule, "Timer", timers := Mock())
    monkeypatch.setattr(schedule, "_timers", {})
    monkeypatch.setattr(schedule, "connection", Mock())  # closing it would end the test's data
    return timers


@pytest.fixture
def service(client):
    with PushService() as service:
        assert client.post("/rest-alert/on/", service.subscription).json()["is_on"]
        yield service


def report(client, number, in_seconds=None, **fields):
    due_at = "" if in_seconds is None else timezone.now() + timedelta(seconds=in_seconds)
    return client.post("/rest-alert/report/", {"number": number, "due_at": due_at, **fields})


def ring(timers):
    for call in timers.call_args_list:
        _, function, arguments = call.args
        function(*arguments)


def test_an_alert_is_signed_encrypted_urgent_and_sent_once(client, service, timers, settings):
    key = client.post("/rest-alert/key/").json()["key"]
    report(client, 1, 0, text="Next: Curl, 10 kg × 8", page="/workouts/1/")
    assert service.posts.empty()
    schedule.resume_alerts()  # another worker
    assert timers.call_count == 2
    ring(timers)
    push = service.receive(key)
    assert push.message == {"text": "Next: Curl, 10 kg × 8", "page": "/workouts/1/"}
    assert (push.headers["Urgency"], push.headers["TTL"]) == ("high", "30")
    assert push.claims["sub"] == NO_CONTACT
    assert service.posts.empty()
    assert (settings.DATA_DIR / "push_key").stat().st_mode & 0o777 == 0o600
    assert schedule.connection.close.called


@pytest.mark.parametrize(
    ("reports", "sent"),
    [
        ([(1, 0, "hidden"), (2, None, "")], []),
        ([(2, None, ""), (1, 0, "overtaken")], []),
        ([(3, 0, "hidden again"), (2, None, "")], ["hidden again"]),
        ([(1, 0, "first"), (2, 1, "moved")], ["moved"]),
        ([(1, 0, "once"), (1, 0, "twice")], ["once"]),
        ([(1, -60, "late")], []),
    ],
)
def test_only_the_latest_report_counts(client, service, timers, monkeypatch, reports, sent):
    monkeypatch.setattr(schedule, "push", push := Mock())
    for number, in_seconds, text in reports:
        report(client, number, in_seconds, text=text)
    ring(timers)
    assert [call.args[1]["text"] for call in push.call_args_list] == sent
    assert Subscription.objects.get().due_at is None


@pytest.mark.parametrize(("status", "is_kept"), [(404, 0), (410, 0), (307, 1), (500, 1)])
def test_a_refusal_is_neither_followed_nor_tried_again(
    client, service, timers, caplog, status, is_kept
):
    service.status = status
    report(client, 1, 0)
    ring(timers)
    assert service.posts.qsize() == 1
    assert report(client, 2).json()["is_on"] == is_kept
    assert caplog.text.count("did not take a rest alert") == is_kept


@pytest.mark.parametrize(
    ("endpoint", "is_taken"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://jmt17.google.com/fcm/send/a", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://ada@fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com@gym.test/a", False),
        ("https://fcm.googleapis.com.gym.test/a", False),
        ("https://fcm.googleapis.com\\@gym.test/a", False),
        ("https://gym.test/.push.apple.com/a", False),
        ("https://webpush.apple.com/a", False),
        ("https://web.push.apple.com/a\nb", False),
        ("http://127.0.0.1:8000/a", False),
    ],
)
def test_only_the_browsers_own_services_are_taken(settings, endpoint, is_taken):
    """Only the form sees these addresses, so nothing is stored or sent."""
    settings.PUSH_SERVICES = PUSH_SERVICES
    assert SubscriptionForm({"endpoint": endpoint, **KEYS}).is_valid() == is_taken


def test_bad_input_is_refused_and_changes_nothing(client, service):
    report(client, 1, 60, page="//gym.test/")
    before = Subscription.objects.values().get()
    assert before["page"] == "/"
    answers = [
        client.post("/rest-alert/on/", service.subscription | {"auth": "short"}),
        report(client, 2**31),
        report(client, 2, 24 * 3600),
        report(client, 2, due_at="soon"),
        report(client, 2, 60, text="\0"),
    ]
    assert {answer.status_code for answer in answers} == {422}
    assert Subscription.objects.values().get() == before


@pytest.mark.parametrize(
    "leave",
    [
        lambda client: client.post("/rest-alert/off/"),
        lambda client: client.post("/logout/"),
        lambda client: Session.objects.all().delete(),
        lambda client: client.post("/settings/delete-account/", {"password": PASSWORD}),
        lambda client: client.post(
            "/login/", {"username": AthleteFactory().username, "password": PASSWORD}
        ),
    ],
)
def test_a_subscription_and_its_alert_go_with_the_login(client, service, timers, leave):
    report(client, 1, 0)
    leave(client)
    ring(timers)
    assert not Subscription.objects.exists()
    assert service.posts.empty()


def test_another_login_cannot_touch_the_alert(client, service):
    report(client, 1, 60)
    other = Client()
    other.force_login(AthleteFactory(), "django.contrib.auth.backends.ModelBackend")
    assert not report(other, 2).json()["is_on"]
    other.post("/rest-alert/off/")
    assert Subscription.objects.get().due_at


def test_the_host_can_turn_it_off(client, service, timers, settings):
    report(client, 1, 60)
    assert "Rest alert" in client.get("/settings/").text
    settings.REST_ALERTS = False
    timers.reset_mock()
    schedule.resume_alerts()
    assert not report(client, 2, 60).json()["is_on"]
    assert not timers.called
    assert client.post("/rest-alert/key/").status_code == 404
    assert client.post("/rest-alert/on/", service.subscription).status_code == 404
    assert "Rest alert" not in client.get("/settings/").text


def test_a_misspelt_switch_is_reported(monkeypatch):
    monkeypatch.setenv("FRESHSET_NO_PUSH", "ture")
    assert "FRESHSET_NO_PUSH" in check_environment()[0].msg


@pytest.mark.parametrize(
    ("url", "subject"),
    [
        ("https://lift.example.com:8443", "https://lift.example.com"),
        ("https://localhost", NO_CONTACT),
        ("https://nas.local", NO_CONTACT),
        ("https://192.168.1.20", NO_CONTACT),
    ],
)
def test_the_subject_is_never_a_local_name(settings, url, subject):
    settings.PUBLIC_URL = origin_of(url)
    assert contact() == subject
