from decimal import Decimal
from uuid import uuid4

import pytest

from tests.factories import EntryFactory, SetFactory
from training.log.models import Set

HTMX = {"HX-Request": "true"}


@pytest.fixture
def entry(athlete):
    return EntryFactory(workout__athlete=athlete, workout__is_open=True)


def send(client, entry, **fields):
    form = {"id": uuid4(), "position": 0, "weight": "100", "unit": "kg", "reps": "5"} | fields
    return client.post(f"/entries/{entry.pk}/sets/", form, headers=HTMX)


def test_a_set_is_stored_as_entered_and_announced(client, entry):
    fields = {"weight": "90,5", "unit": "lb", "rpe": "8,5", "seconds": "1:30", "metres": "20"}
    response = send(client, entry, kind="drop", **fields)
    done = Set.objects.get()
    assert (done.weight, done.unit, done.rpe) == (Decimal("90.5"), "lb", Decimal("8.5"))
    assert (done.kind, done.seconds, done.metres) == ("drop", 90, 20)
    assert "log-changed" in response["HX-Trigger"]


def test_sending_an_id_again_edits_that_set(client, entry):
    pk = uuid4()
    send(client, entry, id=pk)
    send(client, entry, id=pk, reps="6")
    assert Set.objects.get().reps == 6


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"weight": "heavy"}, "Weight: Enter a number."),
        ({"weight": "1e400"}, "Weight: Ensure this value"),
        ({"reps": ""}, "Enter the reps, a time or a distance."),
        ({"rpe": "11"}, "RPE: Ensure this value"),
    ],
)
def test_a_refused_set_says_why_and_keeps_what_was_typed(client, entry, fields, problem):
    response = send(client, entry, **fields)
    assert response.status_code == 422
    assert problem in response.text
    assert f'value="{next(iter(fields.values()))}"' in response.text
    assert not Set.objects.exists()


def test_another_athletes_set_id_cannot_be_overwritten(client, entry):
    theirs = SetFactory(reps=3)
    assert send(client, entry, id=theirs.pk).status_code == 404
    assert Set.objects.get().reps == 3


def test_a_set_can_be_deleted(client, entry):
    client.post(f"/sets/{SetFactory(entry=entry).pk}/delete/")
    assert not Set.objects.exists()
