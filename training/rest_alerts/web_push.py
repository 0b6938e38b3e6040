"""Sends a message to a device through its browser's push service.

pywebpush takes 21 MB, which a worker would never give back. Only sender.py imports it, and that
runs in a process of its own.
"""

import json
import logging
import re
import subprocess
import sys
from typing import Any

from django.conf import settings

from training.common.key_file import key_in
from training.rest_alerts.models import Subscription

PATIENCE = 30  # seconds for the whole of sender.py's run
GONE = ("404", "410")
PUBLIC_NAME = re.compile(r"([a-z0-9-]+\.)+(?!(localhost|local|lan|internal)$)[a-z]+")
NO_CONTACT = "mailto:freshset@example.com"

logger = logging.getLogger(__name__)


class SubscriptionGone(Exception):
    """The push service no longer knows the device."""


def public_key() -> str:
    """A browser subscribes with this, and then accepts only what this server has signed."""
    return _run_sender(push=None)


def push(subscription: Subscription, message: dict[str, str]) -> None:
    """Tries once and logs a failure, since a second try would come too late."""
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    result = _run_sender(
        push={
            "subscription": {"endpoint": subscription.endpoint, "keys": keys},
            "message": json.dumps(message, ensure_ascii=False),
            "contact": contact(),
        }
    )
    if result in GONE:
        raise SubscriptionGone
    if result != "sent":
        logger.warning("A push service did not take a rest alert: %s.", result)


def contact() -> str:
    """Who the sender is. Apple refuses localhost here, and py_vapid refuses a port."""
    host = settings.PUBLIC_URL.host if settings.PUBLIC_URL else ""
    return f"https://{host}" if PUBLIC_NAME.fullmatch(host) else NO_CONTACT


def _run_sender(push: dict[str, Any] | None) -> str:
    job = {"private_key": key_in(settings.DATA_DIR / "push_key", 32), "push": push}
    return subprocess.check_output(
        [sys.executable, "-m", "training.rest_alerts.sender"],
        input=json.dumps(job),
        text=True,
        cwd=settings.PACKAGE_DIR.parent,
        timeout=PATIENCE,
    ).strip()
