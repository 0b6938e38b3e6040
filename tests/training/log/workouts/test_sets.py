from datetime import timedelta
from decimal import Decimal
from uuid import uuid4

import pytest
from django.db import connection
from django.utils import timezone

from tests.support.factories import EntryFactory, SetFactory
from tests.support.sets import send, set_form
from training.log.models import Set


@pytest.fixture
def entry(athlete):
    return EntryFactory(workout__athlete=athlete, workout__is_open=True, planned_sets=1)


def test_a_set_is_stored_as_entered_and_acknowledged(client, entry):
    fields = {"weight": "90,5", "unit": "lb", "rpe": "8,5", "seconds": "1:30", "metres": "20"}
    response = send(client, entry, kind="drop", **fields)
    done = Set.objects.get()
    assert (done.weight, done.unit, done.rpe) == (Decimal("90.5"), "lb", Decimal("8.5"))
    assert (done.kind, done.seconds, done.metres) == ("drop", 90, 20)
    assert response.json()["savedAt"]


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
    assert problem in send(client, entry, **fields).json()["problem"]
    response = client.post(f"/entries/{entry.pk}/sets/", set_form(**fields))
    assert response.status_code == 422
    assert problem in response.text
    assert f'value="{next(iter(fields.values()))}"' in response.text
    assert not Set.objects.exists()


def test_another_athletes_set_id_cannot_be_overwritten(client, entry):
    theirs = SetFactory(reps=3)
    assert send(client, entry, id=theirs.pk).json() == {"problem": "That id is taken."}
    assert Set.objects.get().reps == 3


def test_a_deleted_set_stays_deleted_when_sent_again_but_can_be_undone(client, entry):
    pk = uuid4()
    send(client, entry, id=pk)
    page = client.post(f"/entries/{entry.pk}/sets/delete/", {"id": pk}, follow=True)
    assert send(client, entry, id=pk).status_code == 410
    assert not Set.objects.exists()
    client.post(f"/deletions/{page.context['deletion'].pk}/undo/")
    assert Set.objects.get().pk == pk


def test_a_late_set_keeps_the_time_it_was_done(client, entry, time_machine):
    start = entry.workout.started_at
    time_machine.move_to(start + timedelta(hours=9), tick=False)
    send(client, entry, waited_ms=8 * 3600 * 1000)
    entry.workout.refresh_from_db()
    assert Set.objects.get().done_at == entry.workout.ended_at == start + timedelta(hours=1)


def test_a_set_added_to_a_past_workout_has_no_time(client, athlete):
    last_week = timezone.now() - timedelta(7)
    send(client, EntryFactory(workout__athlete=athlete, workout__started_at=last_week))
    assert (Set.objects.get().done_at, athlete.workouts.get().ended_at) == (None, None)


def test_a_set_from_another_accounts_outbox_is_not_stored(client, entry):
    assert send(client, entry, athlete="1-2").status_code == 409
    assert not Set.objects.exists()


def test_saving_a_set_takes_few_queries(client, entry, django_assert_max_num_queries):
    send(client, entry)
    locks = 2 * connection.features.has_select_for_update  # of the athlete's row
    with django_assert_max_num_queries(16 + locks):
        assert send(client, entry, position=1).status_code == 200


def test_a_plain_form_asks_for_a_missing_weight_but_a_released_phones_set_arrives(client, entry):
    page = client.post(f"/entries/{entry.pk}/sets/", set_form(weight=""))
    assert "What weight was it?" in page.text
    assert not Set.objects.exists()
    send(client, entry, weight="")
    client.post(f"/entries/{entry.pk}/sets/", set_form(weight="0"))
    assert [done.weight for done in Set.objects.all()] == [None, 0]


def test_a_stale_page_that_edits_reps_leaves_the_weight_alone(client, entry):
    done = SetFactory(entry=entry)
    [row, *_] = client.get(entry.get_absolute_url()).context["exercises"][0]["rows"]
    send(client, entry, id=done.pk, weight="105")
    form = row.figures | {"id": done.pk, "shown": row.shown, "reps": "6"}
    client.post(f"/entries/{entry.pk}/sets/", form)
    assert Set.objects.values_list("weight", "reps").get() == (105, 6)


@pytest.mark.parametrize(("slug", "status"), [("assisted-pull-up", 200), ("back-squat", 422)])
def test_only_assistance_may_be_negative(client, athlete, slug, status):
    entry = EntryFactory(workout__athlete=athlete, slug=slug)
    assert send(client, entry, weight="-35").status_code == status
