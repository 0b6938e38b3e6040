"""Sends each alert at its time, from a timer thread.

The database says what is waiting, and a timer is only a reminder to look. Several workers may
therefore hold a timer for one alert, and a timer may outlive an alert that was moved or cancelled.
"""

from datetime import datetime, timedelta
from threading import Lock, Semaphore, Timer

from django.conf import settings
from django.db import connection
from django.utils import timezone

from training.rest_alerts.models import Subscription
from training.rest_alerts.web_push import SubscriptionGone, push

TOO_LATE = timedelta(seconds=15)

_timers: dict[int, Timer] = {}  # by subscription, so that a device holds one thread at most
_timers_lock = Lock()
_senders = Semaphore(4)  # each is a process


def take_report(pk: int, number: int, due_at: datetime | None, text: str, page: str) -> None:
    """Sets a device's alert, or cancels it if there is no time. An overtaken report is ignored."""
    with _timers_lock:
        is_latest = Subscription.objects.filter(pk=pk, report_number__lt=number).update(
            report_number=number, due_at=due_at, text=text, page=page
        )
        if is_latest:
            _set_timer(pk, due_at)


def resume_alerts() -> None:
    """A worker that starts takes up the alerts that were waiting, in case their timers died."""
    if settings.REST_ALERTS:
        with _timers_lock:
            for pk, due_at in Subscription.objects.exclude(due_at=None).values_list("pk", "due_at"):
                _set_timer(pk, due_at)
        connection.close()


def send_alert(pk: int, due_at: datetime) -> None:
    subscription = _claim(pk, due_at)
    connection.close()  # others may need it while the push service takes its time
    if not subscription or timezone.now() - due_at > TOO_LATE:
        return
    try:
        push(subscription, {"text": subscription.text, "page": subscription.page})
    except SubscriptionGone:
        Subscription.objects.filter(pk=pk, endpoint=subscription.endpoint).delete()


def _claim(pk: int, due_at: datetime) -> Subscription | None:
    """Only one worker's write finds the alert still waiting, and that worker sends it."""
    waiting = Subscription.objects.filter(pk=pk, due_at=due_at)
    subscription = waiting.first()
    return subscription if waiting.update(due_at=None, text="", page="") else None


def _set_timer(pk: int, due_at: datetime | None) -> None:
    if earlier := _timers.pop(pk, None):
        earlier.cancel()
    if due_at:
        _timers[pk] = Timer((due_at - timezone.now()).total_seconds(), _ring, [pk, due_at])
        _timers[pk].daemon = True  # it must not hold up a stop
        _timers[pk].start()


def _ring(pk: int, due_at: datetime) -> None:
    try:
        with _senders:
            send_alert(pk, due_at)
    finally:
        connection.close()  # Django closes only the connections of requests
