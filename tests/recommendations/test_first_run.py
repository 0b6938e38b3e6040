import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.factories import log_workout
from training.equipment.gyms import create_gym, switch_to
from training.equipment.shipped import PRESETS


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(("days", "minutes"), [(2, 30), (4, 45), (6, 60)])
def test_a_newcomer_lands_on_a_week_that_fits(client, athlete, preset, days, minutes):
    client.post("/start/equipment/", {"preset": preset, "heaviest": "7,5"})
    answers = {"goal": "size", "days": days, "minutes": minutes}
    page = client.post("/start/time/", answers, follow=True)
    plan, lines = page.context["plan"], page.context["workout"].slots
    assert athlete.routines.filter(in_rotation=True).count() == days
    assert plan.routine_id == athlete.routines.first().pk
    assert len(plan.picks) >= 3
    assert plan.minutes <= minutes
    assert all(pick.is_kept for pick in plan.picks)
    assert not plan.left_out
    dumbbells = (line for line in lines if "dumbbells" in line.slot.lift.equipment)
    assert all((line.advice.top.weight or 0) <= 7.5 for line in dumbbells)


@pytest.mark.parametrize("has_trained", [False, True])
@pytest.mark.parametrize("preset", ["home-barbell", "full-gym"])
def test_going_through_again_keeps_a_gyms_name_and_plates(client, athlete, has_trained, preset):
    switch_to(gym := create_gym(athlete, "home-barbell", "Garage"))
    athlete.gyms.filter(pk=gym.pk).update(weights={"unit": "lb", "plates": [45, 10]})
    if has_trained:
        log_workout(athlete, {"back-squat": [(60, 5)]}, gym=gym)
    page = client.get("/start/equipment/")
    assert page.context["form"].initial["preset"] == "home-barbell"
    assert "Heaviest dumbbell (lb)" in page.text
    client.post("/start/equipment/", {"preset": preset, "heaviest": 50})
    gym.refresh_from_db()
    assert (gym.name, gym.weights["unit"], gym.weights["plates"]) == ("Garage", "lb", [45, 10])
    assert gym.is_current == (not has_trained or preset == "home-barbell")
    assert athlete.gyms.get(is_current=True).weights["heaviest_dumbbell"] == 50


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


def test_going_back_shows_the_answers_and_leaves_one_rotation(client, athlete):
    client.post("/start/equipment/", {"preset": "bodyweight", "extras": "dumbbells", "heaviest": 5})
    for minutes in (30, 45):
        client.post("/start/time/", {"days": 3, "minutes": minutes})
    assert athlete.routines.filter(in_rotation=True).count() == 3
    page = client.get("/start/time/")
    assert (page.context["form"]["goal"].value(), page.context["form"]["minutes"].value()) == (
        "general",
        45,
    )
    assert 'href="/programmes/"' in page.text
    answers = client.get("/start/equipment/").context["form"].initial
    assert answers == {"preset": "bodyweight", "extras": ["dumbbells"], "heaviest": "5"}


def test_a_search_leads_with_what_the_gym_has(client, athlete):
    switch_to(create_gym(athlete, "home-dumbbells"))
    assert "back-squat" not in client.get("/search/?q=butt").json()["slugs"][:5]
    assert client.get("/search/?q=back+squat").json()["slugs"][0] == "back-squat"


def test_it_ends_with_what_the_week_lacks_and_is_not_offered_again(client):
    client.post("/start/equipment/", {"preset": "bodyweight"})
    page = client.post("/start/time/", {"days": 6, "minutes": 90}, follow=True)
    assert "To see the rest" in page.text
    assert "Start fresh" not in page.text
