"""Every way of writing makes the workers read again, and reading alone does not."""

import pytest
from django.core.management import call_command
from django.db import connection

from tests.support.factories import AthleteFactory
from training.athletes.models import Athlete
from training.library.models import Exercise

pytestmark = pytest.mark.django_db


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


def test_after_a_set_today_reads_only_the_workouts_again(
    client, athlete, django_assert_max_num_queries
):
    client.get("/")
    athlete.workouts.update(title="")
    with django_assert_max_num_queries(5):
        client.get("/")
