import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.programmes import do_session
from training.equipment.gyms import create_gym, switch_to
from training.equipment.shipped import PRESETS


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(("days", "minutes"), [(2, 30), (4, 45), (6, 60)])
def test_a_newcomer_lands_on_a_programme_that_fits(client, athlete, preset, days, minutes):
    client.post("/start/equipment/", {"preset": preset, "heaviest": "7,5"})
    page = client.post("/start/time/", {"days": days, "minutes": minutes}, follow=True)
    for _ in range(3):
        plan, lines = page.context["plan"], page.context["workout"].slots
        assert plan.session
        assert len(plan.picks) >= 3
        assert plan.minutes <= minutes + 5
        assert all(pick.is_kept for pick in plan.picks)
        assert not plan.left_out
        dumbbells = (line for line in lines if "dumbbells" in line.slot.lift.equipment)
        assert all(line.advice.top.weight <= 7.5 for line in dumbbells)
        do_session(athlete)
        page = client.get("/")


def test_a_starter_is_fitted_to_the_gym(client, athlete):
    switch_to(create_gym(athlete, "home-dumbbells"))
    client.post("/routines/new/", {"starter": "Full body"})
    for routine in athlete.routines.all():
        assert routine.items.count() >= 4
        assert "lacks the equipment" not in client.get(routine.get_absolute_url()).text


def test_an_import_in_pounds_offers_to_switch(client, athlete):
    sheet = b"Date,Exercise,Weight (lb),Reps\n2024-03-01,Squat,225,5\n"
    preview = client.post("/import/", {"file": SimpleUploadedFile("log.csv", sheet)})
    assert "Switch to lb" in client.post(preview.url, follow=True).text
    client.post("/settings/unit/", {"unit": "lb"})
    athlete.refresh_from_db()
    assert athlete.unit == "lb"


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ({"body_weight": "81"}, "81 kg"),
        ({"body_weight": "180", "body_weight_unit": "lb"}, "180 lb"),
        ({"body_weight": "176.37", "body_weight_unit": "lb"}, "80 kg"),
    ],
)
def test_body_weight_is_stored_in_the_unit_that_its_field_showed(client, athlete, typed, stored):
    assert "Body weight (kg)" in client.get("/settings/").text
    client.post("/settings/", {"unit": "lb", "time_zone": "UTC"} | typed)
    assert str(athlete.body_weights.first()) == stored


def test_the_picker_filters_by_muscle_and_equipment(client):
    lifts = client.get("/routines/new/", {"muscle": "glutes", "equipment": "dumbbells"}).context[
        "lifts"
    ]
    assert len(lifts) > 5
    assert all("glutes" in lift.primaries and "dumbbells" in lift.equipment for lift in lifts)


def test_going_back_shows_the_answers_and_leaves_one_programme(client, athlete):
    client.post("/start/equipment/", {"preset": "bodyweight", "extras": "dumbbells", "heaviest": 5})
    for minutes in (30, 45):
        client.post("/start/time/", {"days": 3, "minutes": minutes})
    assert [each.slug for each in athlete.programmes.all()] == ["dumbbell-full-body"]
    answers = client.get("/start/equipment/").context["form"].initial
    assert answers == {"preset": "bodyweight", "extras": ["dumbbells"], "heaviest": "5"}


def test_a_search_leads_with_what_the_gym_has(client, athlete):
    switch_to(create_gym(athlete, "home-dumbbells"))
    assert "back-squat" not in client.get("/search/?q=butt").json()["slugs"][:5]
    assert client.get("/search/?q=back+squat").json()["slugs"][0] == "back-squat"
