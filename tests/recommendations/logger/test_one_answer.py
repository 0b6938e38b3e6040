"""The answer to a queue's last change has what the phone would otherwise ask for next."""

import json
from uuid import uuid4

import pytest
from django.db import connection
from django.utils import timezone

from tests.support.factories import AthleteFactory
from tests.support.sets import send_change
from training.athletes.models import Athlete
from training.log.models import Set, Workout

BENCH, DIP = "barbell-bench-press", "dip"


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    return time_machine


def start(client):
    entries = [{"id": str(uuid4()), "key": slug, "planned": 3} for slug in (BENCH, DIP)]
    answer = send_change(client, "start", entries=json.dumps(entries)).json()
    return Workout.objects.get(uuid=answer["workout"])


def figures(entry, weight=100):
    return {"entry": entry.uuid, "weight": weight, "unit": "kg", "reps": 5}


@pytest.fixture
def workout(client, clock):
    send_change(client, "log-set", **figures(start(client).entries.first(), 80))
    clock.shift(2 * 24 * 3600)
    return start(client)


def test_the_answer_equals_those_of_the_two_routes(client, athlete, workout):
    (bench, dip), first = workout.entries.all(), uuid4()

    def send(kind, pk=None, **fields):
        answer = send_change(client, kind, pk, show=workout.uuid, **fields).json()
        assert answer["snapshot"] == client.get(f"/logger/{workout.uuid}/").json()
        assert answer["records"] == client.get(f"/logger/{workout.uuid}/records/").json()
        return answer

    assert list(send("log-set", first, **figures(bench))["records"]["marks"]) == [str(first)]
    send("log-set", **figures(dip, 10))
    send("edit-set", first, changed="weight", **figures(bench, 60))
    send("plan-sets", dip.uuid, planned=5)
    earlier = Set.objects.exclude(entry__workout=workout).get()
    send("edit-set", earlier.pk, changed="weight", **figures(earlier.entry, 50))
    send("delete-set", first)
    Athlete.objects.update(rest_timer=False)
    send("log-set", **figures(bench))
    send("finish", workout.uuid)
    assert not any("snapshot" in receipt.answer for receipt in athlete.receipts.all())


def test_a_later_set_does_not_read_the_history_again(
    client, workout, django_assert_max_num_queries
):
    asked = {"show": workout.uuid, **figures(workout.entries.first())}
    send_change(client, "log-set", **asked)
    with django_assert_max_num_queries(20 + 2 * connection.features.has_select_for_update):
        send_change(client, "log-set", **asked)


def test_another_athletes_workout_is_not_shown(client, workout):
    client.force_login(AthleteFactory(username="other"))
    answer = send_change(client, "delete-set", show=workout.uuid).json()
    assert list(answer) == ["saved_at"]
