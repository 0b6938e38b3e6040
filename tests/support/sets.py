"""Sends sets and changes as a phone does, and reads the logger's rows."""

import json
import re
from datetime import timedelta
from html import unescape
from uuid import uuid4

from recommendations.logger.rows import rows_of
from recommendations.logger.snapshot import snapshot_of
from tests.support.html import squeezed


def set_form(**fields):
    return {"id": uuid4(), "position": 0, "weight": "100", "unit": "kg", "reps": "5"} | fields


def send(client, entry, **fields):
    return client.post(
        f"/entries/{entry.pk}/sets/", set_form(**fields), headers={"Accept": "application/json"}
    )


def blocks(workout):
    """Its exercises as the logger shows them."""
    workout.refresh_from_db()
    return snapshot_of(workout, workout.started_at.timestamp())["entries"]


def rows(workout, place=0):
    return [
        (r.figures["weight"], r.figures["reps"], r.state) for r in rows_of(blocks(workout)[place])
    ]


def send_change(client, type, id=None, waited=timedelta(0), **fields):
    """As the phone's queue does. `waited` is None for a correction to a past workout."""
    form = {"change": uuid4(), "type": type, "id": id or uuid4(), **fields}
    if waited is not None:
        form["waited_ms"] = waited // timedelta(milliseconds=1)
    return client.post("/changes/", form)


def page_form(page, **fields):
    """With the page's own CSRF token, as a browser sends it on each of two taps."""
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]
    return {"csrfmiddlewaretoken": token, **fields}


def start_form(page):
    """The fields that the Start button of Today, a plan or a routine posts."""
    form = re.search(r'<form hidden id="session".*?</form>', squeezed(page))[0]
    fields = re.findall(r'name="(\w+)" value="(.*?)"', form)
    return {name: unescape(value) for name, value in fields}


def slugs_on(page):
    return [slot["key"] for slot in json.loads(start_form(page)["entries"])]


def outline_form(title, *slugs, **slot):
    return {"title": title, "entries": json.dumps([{"key": s, "planned": 3} | slot for s in slugs])}
