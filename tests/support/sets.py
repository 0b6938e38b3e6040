"""Sends a set as a phone does."""

from uuid import uuid4


def set_form(**fields):
    return {"id": uuid4(), "position": 0, "weight": "100", "unit": "kg", "reps": "5"} | fields


def send(client, entry, **fields):
    return client.post(
        f"/entries/{entry.pk}/sets/", set_form(**fields), headers={"Accept": "application/json"}
    )
