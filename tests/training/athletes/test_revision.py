"""Every way of writing makes the workers read again, and reading alone does not."""

import json
from datetime import timedelta
from uuid import uuid4

import pytest
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from tests.support.factories import AthleteFactory, log_workout
from tests.support.sets import send_change
from training.athletes.models import Athlete
from training.athletes.revision import DATA, HISTORY, REVISIONS
from training.library.models import Exercise

pytestmark = pytest.mark.django_db

BENCH = "barbell-bench-press"


def revisions():
    return dict(Athlete.objects.values_list("username", "data_revision"))


def changed_by(write):
    before = revisions()
    write()
    return {name for name, revision in revisions().items() if revision != before[name]}


@pytest.fixture(autouse=True)
def other(athlete):
    return AthleteFactory(username="other")


def test_a_page_that_is_read_again_asks_only_who_is_logged_in(client, django_assert_num_queries):
    pages = ["/", "/week/", "/progress/", "/log/"]
    assert not changed_by(lambda: [client.get(url) for url in pages])
    for url in pages:
        with django_assert_num_queries(2):
            client.get(url)


def test_a_request_and_a_command_replace_their_own_athletes_revision(client, athlete):
    own = {athlete.username}
    assert changed_by(lambda: client.post("/gyms/", {"preset": "bodyweight"})) == own
    assert changed_by(lambda: call_command("programme", user=athlete.username, start="5x5")) == own


def test_any_other_write_replaces_everyones(athlete):
    everyone = {athlete.username, "other"}
    assert changed_by(lambda: Exercise.objects.update(cue="")) == everyone
    assert changed_by(lambda: connection.cursor().execute("\n delete from log_set")) == everyone


def test_the_admin_replaces_everyones(client, athlete, other):
    Athlete.objects.update(is_staff=True, is_superuser=True)
    url = f"/admin/athletes/athlete/{other.pk}/change/"
    assert "other" in changed_by(lambda: client.post(url, {"is_active": "on"}))


def test_saving_an_old_copy_of_the_row_does_not_bring_its_revision_back(athlete):
    old = Athlete.objects.get(pk=athlete.pk)
    old.save()
    assert revisions()[athlete.username] != old.data_revision


def start(client, **fields):
    entry = uuid4()
    entries = json.dumps([{"id": str(entry), "key": BENCH, "planned": 3}])
    return send_change(client, "start", entries=entries, **fields).json()["workout"], entry


def log_set(client, entry, pk=None, weight=100, **fields):
    answer = send_change(
        client, "log-set", pk, entry=entry, weight=weight, unit="kg", reps=5, **fields
    )
    assert answer.status_code == 200


def test_each_revision_outlives_more_writes_than_the_one_before(client, athlete):
    def replaced_by(write):
        before = Athlete.objects.values(*REVISIONS).get(pk=athlete.pk)
        write()
        after = Athlete.objects.values(*REVISIONS).get(pk=athlete.pk)
        return [name for name in REVISIONS if before[name] != after[name]]

    first = uuid4()
    assert replaced_by(lambda: start(client)) == [DATA]
    assert replaced_by(lambda: start(client)) == [DATA, HISTORY]  # which closes the first
    workout, entry = start(client)
    assert replaced_by(lambda: log_set(client, entry, first)) == [DATA]
    assert replaced_by(lambda: send_change(client, "delete-set", first)) == [DATA]
    assert replaced_by(lambda: send_change(client, "finish", workout)) == [DATA, HISTORY]
    assert replaced_by(lambda: log_set(client, entry, waited=None)) == [DATA, HISTORY]
    assert replaced_by(lambda: client.post("/gyms/", {"preset": "bodyweight"})) == [*REVISIONS]


def test_after_a_set_today_reads_only_the_latest_workouts_again(
    client, athlete, django_assert_num_queries
):
    log_workout(athlete, {BENCH: [(100, 5)] * 3}, started_at=timezone.now() - timedelta(4))
    client.get("/")
    log_set(client, start(client)[1])
    with django_assert_num_queries(5) as made:
        client.get("/")
    assert f"IN ({athlete.workouts.get(is_open=True).pk})" in made[-1]["sql"]


def test_sets_that_come_late_to_a_workout_left_open_are_not_kept_out(client, athlete):
    _, entry = start(client, waited=timedelta(3))
    for weight in (100, 150):
        log_set(client, entry, weight=weight, waited=timedelta(3))
        assert f"{weight}" in client.get("/api/targets", {"exercise": BENCH}).text
