from uuid import uuid4

import pytest

from tests.support.factories import SetFactory, log_workout
from tests.support.sets import send_change
from training.common.http import INVALID
from training.log.models import Set


def entries_with(field):
    return f'[{{"id": "{uuid4()}", "key": "back-squat", {field}}}]'


@pytest.mark.parametrize(
    "entries",
    [
        pytest.param("[" * 100_000, id="unclosed"),
        pytest.param(entries_with('"lines": ' + "[" * 900 + "]" * 900), id="deep"),
        pytest.param(entries_with('"planned": ' + "9" * 5000), id="digits"),
        pytest.param(entries_with('"planned": 1e999'), id="infinite"),
        pytest.param(entries_with(r'"key": "\ud800"'), id="surrogate"),
        pytest.param(entries_with(r'"lines": "\ud800"'), id="quoted surrogate"),
    ],
)
def test_json_that_cannot_be_stored_is_refused(client, athlete, entries):
    answer = send_change(client, "start", entries=entries)
    assert answer.status_code == INVALID
    assert answer.json()["problem"].startswith("Entries: ")
    assert not athlete.workouts.exists()


@pytest.mark.parametrize("deleted", ["set", "exercise"])
def test_an_undo_is_refused_once_another_athlete_has_used_the_id(client, athlete, deleted):
    entry = log_workout(athlete, {"back-squat": [(100, 5), (100, 4)]}).entries.get()
    taken = entry.sets.last().pk
    change, target = ("delete-set", taken) if deleted == "set" else ("remove-exercise", entry.uuid)
    send_change(client, change, target)
    SetFactory(pk=taken, reps=9)
    before = list(Set.objects.values())
    answer = send_change(client, "undo", target)
    assert answer.status_code == INVALID
    assert (
        answer.json()["problem"]
        == "It cannot be restored, because something newer has taken its place."
    )
    assert list(Set.objects.values()) == before
