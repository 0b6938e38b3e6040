import pytest

from tests.support.factories import log_workout


def muscle_report(client, muscle, query=""):
    return client.get(f"/api/recovery{query}").json()["muscles"][muscle]


def test_one_tap_reports_soreness_which_is_explained_and_can_be_undone(client):
    for _ in range(2):
        client.post("/muscles/quads/feeling/", {"level": "sore"})
    quads = muscle_report(client, "quads")
    assert (quads["recovery_pct"], quads["feeling"]["level"]) == (25, "sore")
    for page in ("/", "/muscles/quads/", "/exercises/back-squat/"):
        assert "You said “sore” today" in client.get(page).text
    client.post("/muscles/quads/feeling/", {"level": "undo"})
    assert muscle_report(client, "quads")["recovery_pct"] == 100


def test_the_settings_choose_the_model_and_an_option_overrides_it(client, athlete):
    log_workout(athlete, {"dumbbell-lateral-raise": [(8, 12)] * 6})
    client.post("/settings/recovery/", {"model": "effort", "sleep": "short", "quads": "slower"})
    assert muscle_report(client, "side-delts")["status"] != "green"
    assert muscle_report(client, "side-delts", "?model=volume")["status"] == "green"
    athlete.refresh_from_db()
    assert athlete.recovery_settings.paces == {"quads": "slower"}


@pytest.mark.parametrize(
    ("answer", "model"),
    [({"model": "effort"}, "effort"), ({"model": "volume"}, "volume"), ({"dismiss": ""}, "volume")],
)
def test_a_summary_asks_about_the_models_once(client, athlete, answer, model):
    workout = log_workout(athlete, {"dumbbell-lateral-raise": [(8, 12)] * 6})
    url = f"/workouts/{workout.pk}/summary/"
    choice = client.get(url).context["choice"]
    assert (choice.volume.disputed.status, choice.effort.disputed.status) == ("green", "red")
    assert "Which is closer" not in client.get("/").text
    assert client.post("/settings/recovery/model/", answer | {"next": url}).url == url
    assert "Which is closer" not in client.get(url).text
    assert athlete.recovery_settings.model == model


def test_nothing_is_asked_where_the_models_give_the_same_colours(client, athlete):
    workout = log_workout(athlete, {"leg-extension": [(100, 15)] * 12})
    assert "Which is closer" not in client.get(f"/workouts/{workout.pk}/summary/").text
