"""Time passes, and tabs and phones act on what they were shown before."""

import json
from uuid import uuid4

from django.conf import settings

from tests.sequences.actions.workouts import start
from tests.sequences.lifter import action

QUEUED_FIELDS = ("key", "planned", "rep_min", "rep_max", "superset", "lines")


@action
def let_time_pass(lifter):
    lifter.wait(hours=lifter.choose([5, 24, 72, 24 * 16, 24 * 45]))


@action
def leave_start_button_open(lifter):
    page = lifter.open(lifter.choose(["/", "/plan/", "/routines/"]))
    for button in page.buttons("Start(?! empty)")[:1]:
        # Its routine may be gone by then.
        lifter.left_open.append(lambda button=button: start(lifter, page, button, (200, 404)))


@action
def start_on_phone_offline(lifter):
    """With a start from the kit, and the lifter's own exercises, which may be deleted meanwhile."""
    kit = lifter.browser.json("/offline/kit/")
    chosen = lifter.choose(kit["starts"] or [{"title": "", "entries": []}])
    blocks = (each["block"] for each in kit["exercises"])
    own = [block for block in blocks if block["name"] in lifter.own_exercises]
    entries = [
        {"id": str(uuid4())} | {name: block[name] for name in QUEUED_FIELDS}
        for block in (*chosen["entries"], *own)
    ]
    change = {name: chosen.get(name) or "" for name in ("title", "routine", "session")}
    change |= {"type": "start", "change": uuid4(), "id": uuid4(), "entries": json.dumps(entries)}

    def send():
        lifter.note(f"the phone sends a start with {[each['key'] for each in entries]}")
        token = lifter.browser.client.cookies[settings.CSRF_COOKIE_NAME].value
        sent = change | {"waited_ms": 0, "csrfmiddlewaretoken": token}
        lifter.open(lifter.browser.visit("/changes/", sent, (200,)).response.json()["page"])

    lifter.left_open.append(send)


@action
def come_back_to_tabs_and_phone(lifter):
    while lifter.left_open:
        lifter.left_open.pop(0)()
        lifter.saw("acted on an old page")
