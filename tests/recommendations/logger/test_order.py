"""Sets keep their order in time and in their exercise, however they arrive."""

from datetime import timedelta
from uuid import uuid4

import pytest

from tests.recommendations.logger.test_changes import DAY, log, set_counts, start
from tests.support.sets import send_change
from training.log.models import Set

SECOND = timedelta(seconds=1)


@pytest.mark.parametrize("names_the_time_before", [True, False])
def test_a_slow_first_request_splits_no_workout(client, athlete, names_the_time_before):
    entry = start(client, waited=2 * DAY).entries.get()
    log(client, entry, waited=2 * DAY)
    answer = log(client, entry, reps=1, waited=55 * SECOND).json()  # it took 5 s to arrive
    for reps, waited in ((2, 58), (3, 56)):
        after = {"after": answer["at"]} if names_the_time_before else {}
        answer = log(client, entry, reps=reps, waited=waited * SECOND, **after).json()
    assert set_counts(athlete) == [1, 3]
    if names_the_time_before:
        times = list(Set.objects.exclude(entry=entry).values_list("done_at", flat=True))
        assert times == sorted(set(times))


def test_undo_without_a_place_puts_a_set_before_the_one_that_took_its_row(client):
    entry, deleted = start(client).entries.get(), uuid4()
    log(client, entry, reps=1)
    log(client, entry, reps=2, id=deleted)
    send_change(client, "delete-set", deleted)
    log(client, entry, reps=3)
    send_change(client, "undo", deleted)
    assert [done.reps for done in entry.sets.all()] == [1, 2, 3]


def test_a_logged_weight_cannot_be_blanked_but_a_set_without_one_can_be_corrected(client):
    entry, weighed, bare = start(client).entries.get(), uuid4(), uuid4()
    log(client, entry, id=weighed)
    log(client, entry, id=bare, weight="")
    edit = {"entry": entry.uuid, "unit": "kg", "reps": 6, "changed": ["weight", "reps"]}
    assert send_change(client, "edit-set", weighed, **edit).json() == {
        "problem": "What weight was it? Enter 0 for none.",
        "page": entry.workout.get_absolute_url(),
    }
    send_change(client, "edit-set", bare, **edit)
    assert list(entry.sets.values_list("weight", "reps")) == [(100, 5), (None, 6)]
