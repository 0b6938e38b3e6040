from datetime import timedelta
from decimal import Decimal

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from config.models import Invitation
from config.signup.first_run import first_run_path
from tests.support.factories import PASSWORD, AthleteFactory, SetFactory
from tests.support.routes import things_of
from training.athletes.models import Athlete
from training.equipment.gyms import gyms_of
from training.library.models import Exercise

pytestmark = pytest.mark.django_db

ANSWERS = {
    "username": "ada",
    "password": PASSWORD,
    "unit": "lb",
    "body_weight": "180,5",
    "time_zone": "America/Denver",
}


def test_the_first_link_creates_an_admin_and_works_once():
    link, visitor = first_run_path(), Client()
    assert visitor.post(link, ANSWERS, follow=True).context["user"].is_superuser
    athlete = Athlete.objects.get()
    assert (athlete.unit, athlete.time_zone) == ("lb", "America/Denver")
    assert str(athlete.body_weights.get()) == "180.5 lb"
    assert gyms_of(athlete).inventory["dumbbells"] == 2

    Client().post(link, ANSWERS | {"username": "eve"})
    assert Athlete.objects.count() == 1
    assert first_run_path() is None


def test_a_guessed_link_creates_nobody():
    first_run_path()
    Client().post("/welcome/guess/", ANSWERS)
    assert not Athlete.objects.exists()


def test_the_first_link_dies_when_an_athlete_is_added_another_way():
    link = first_run_path()
    AthleteFactory()
    Client().post(link, ANSWERS)
    assert Athlete.objects.count() == 1


def test_a_mistake_keeps_the_answers_and_the_link():
    link = first_run_path()
    response = Client().post(link, ANSWERS | {"password": "short"})
    assert response.status_code == 422
    assert "too short" in response.text
    assert 'value="180,5"' in response.text
    assert first_run_path() == link


@pytest.mark.parametrize(("flags", "weight"), [([], "75"), (["--unit", "lb"], "165.35")])
def test_add_user_defaults_to_75_kg_utc_and_a_full_gym(monkeypatch, flags, weight):
    monkeypatch.setenv("FRESHSET_PASSWORD", "x")
    call_command("add_user", "bo", *flags)
    athlete = Athlete.objects.get()
    assert athlete.check_password("x")
    assert not athlete.is_staff
    assert athlete.time_zone == "UTC"
    assert athlete.body_weights.get().weight == Decimal(weight)
    assert "leg-press" in gyms_of(athlete).inventory


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ada"], "NAME: .*already exists"),
        (["bo", "--timezone", "Mars/Olympus"], "--timezone: .*not a time zone"),
        (["bo", "--bodyweight", "heavy"], "--bodyweight: Enter a number"),
    ],
)
def test_add_user_names_what_is_wrong(monkeypatch, athlete, arguments, message):
    monkeypatch.setenv("FRESHSET_PASSWORD", "x")
    with pytest.raises(CommandError, match=message):
        call_command("add_user", *arguments)


@pytest.fixture
def admin(athlete):
    athlete.is_staff = athlete.is_superuser = True
    athlete.save()
    return athlete


def invite(client):
    page = client.post("/invitations/", follow=True)
    link = Invitation.objects.get().get_absolute_url()
    assert f"http://testserver{link}" in page.text
    return link


def test_an_invitation_creates_one_plain_athlete(client, admin):
    link = invite(client)
    Client().post(link, ANSWERS | {"username": "bo"})
    assert not Athlete.objects.get(username="bo").is_staff
    assert "has been used" in Client().post(link, ANSWERS | {"username": "cy"}, follow=True).text
    assert Athlete.objects.count() == 2


def test_an_invitation_expires(client, admin, time_machine):
    link = invite(client)
    time_machine.move_to(timezone.now() + timedelta(days=6))
    assert Client().get(link).status_code == 200
    time_machine.move_to(timezone.now() + timedelta(days=2))
    Client().post(link, ANSWERS | {"username": "bo"})
    assert Athlete.objects.count() == 1


def test_an_invitation_can_be_withdrawn(client, admin):
    link = invite(client)
    client.post(f"/invitations/{Invitation.objects.get().pk}/withdraw/")
    assert Client().get(link).status_code == 302


def test_a_new_password_logs_out_the_other_devices(client, athlete):
    other = Client()
    other.post("/login/", {"username": "ada", "password": PASSWORD})
    form = {"password": PASSWORD, "new_password1": "a new staple", "new_password2": "a new staple"}
    weak = {"new_password1": "no", "new_password2": "no"}
    for mistake in ({"password": "no"}, {"new_password2": "another staple"}, weak):
        assert client.post("/settings/password/", form | mistake).status_code == 422
    assert other.get("/settings/").status_code == 200
    assert "Password changed" in client.post("/settings/password/", form, follow=True).text
    assert Athlete.objects.get().check_password("a new staple")
    assert other.get("/settings/").status_code == 302


def row_counts():
    return {model: model.objects.count() for model in apps.get_models()}


def test_deleting_an_account_leaves_every_table_as_it_was_before():
    things_of(AthleteFactory())
    before, client, bo = row_counts(), Client(), AthleteFactory(username="bo")
    things = things_of(bo)
    own = Exercise.objects.get(pk=things["own-exercises"])
    SetFactory(entry__workout__athlete=bo, entry__exercise=own)
    bo.routines.get().items.create(exercise=own, position=0, sets=3)
    client.post("/login/", {"username": "bo", "password": PASSWORD})
    assert client.post("/settings/delete-account/", {"password": "no"}).status_code == 422
    page = client.post("/settings/delete-account/", {"password": PASSWORD}, follow=True)
    assert "Your account is deleted" in page.text
    assert row_counts() == before


def test_the_last_admin_leaves_only_after_promoting_another(client, admin):
    heir, leave = AthleteFactory(), ("/settings/delete-account/", {"password": PASSWORD})
    assert "only admin" in client.post(*leave).text
    promotion = {"is_active": "on", "is_superuser": "on"}
    client.post(f"/admin/athletes/athlete/{heir.pk}/change/", promotion)
    client.post(*leave)
    assert Athlete.objects.get(is_staff=True) == heir


def test_an_admin_who_is_alone_may_leave(client, admin):
    client.post("/settings/delete-account/", {"password": PASSWORD})
    assert first_run_path()


def test_the_admin_pages_give_no_way_into_an_account(client, admin):
    other = AthleteFactory()
    page = f"/admin/athletes/athlete/{other.pk}"
    form = client.get(f"{page}/change/").context["adminform"].form
    assert set(form.fields) == {"is_active", "is_superuser"}
    client.post(f"{page}/password/", {"password1": "taken over", "password2": "taken over"})
    assert Athlete.objects.get(pk=other.pk).check_password(PASSWORD)
    assert client.get(f"{page}/delete/").status_code == 403
    assert client.post(f"/admin/athletes/athlete/{admin.pk}/change/").status_code == 403
