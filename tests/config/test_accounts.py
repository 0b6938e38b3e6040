from decimal import Decimal

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from config.first_run import first_run_path
from tests.factories import PASSWORD, AthleteFactory
from training.athletes.models import Athlete
from training.equipment.gyms import gyms_of

pytestmark = pytest.mark.django_db

ANSWERS = {
    "username": "ada",
    "password": PASSWORD,
    "unit": "lb",
    "body_weight": "180,5",
    "time_zone": "America/Denver",
    "gym": "home-dumbbells",
    "model": "effort",
}


def test_the_first_link_creates_an_admin_and_works_once():
    link, visitor = first_run_path(), Client()
    assert visitor.post(link, ANSWERS, follow=True).context["user"].is_superuser
    athlete = Athlete.objects.get()
    assert (athlete.unit, athlete.time_zone) == ("lb", "America/Denver")
    assert str(athlete.body_weights.get()) == "180.5 lb"
    assert gyms_of(athlete).inventory["dumbbells"] == 2
    assert athlete.recovery_settings.model == "effort"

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
