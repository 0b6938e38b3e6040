"""A programme in use: through its command, its pages, Today and the logger."""

from datetime import timedelta
from uuid import uuid4

import pytest
import time_machine
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from django.urls import reverse
from django.utils import timezone

from recommendations.logger.swap import swap_entry
from tests.support.factories import log_workout
from tests.support.programmes import do_session, programme, sets_of, start_session
from tests.support.sets import blocks, start_form
from training.equipment.gyms import create_gym, switch_to
from training.library.models import ExerciseSetting
from training.log.lookups import get_lift, workout_in_progress
from training.log.models import Programme
from training.log.programmes.shipped import SHIPPED
from training.log.programmes.store import replayed, start_programme, state_of
from training.log.workouts.delete import delete_workout
from training.log.workouts.finish_workout import finish_workout
from training.log.workouts.sets import Figures, edit_set
from training.log.workouts.undo import undo_deletion

SQUAT = "back-squat"


@pytest.fixture
def running(athlete):
    programme("--start", "5x5", "--weight", f"{SQUAT}=60", "barbell-bench-press=42,5")
    return athlete.programmes.get()


def squat():
    return sets_of(programme(), SQUAT)[0][0]


def fields_of(page):
    return {field.name: field.value() for field in page.context["form"]}


def test_the_command_the_api_the_plan_and_the_logger_agree(client, athlete):
    report = programme("--start", "gzclp", "--weight", "barbell-bench-press=100", f"{SQUAT}=100")
    assert (report["programme"], report["week"], report["day"]) == ("gzclp", 1, 1)
    assert sets_of(report, SQUAT) == [(100, 3, False)] * 4 + [(100, 3, True)]
    assert sets_of(report, "barbell-bench-press") == [(65, 10, False)] * 3
    assert client.get("/api/programme").json() == report
    assert sets_of(client.get("/api/plan").json(), SQUAT) == sets_of(report, SQUAT)
    assert (
        client.get("/api/targets", {"exercise": SQUAT}).json()["sets"]
        == report["exercises"][0]["targets"]
    )
    today = client.get("/")
    assert "Week 1, day 1" in today.text
    client.post("/plan/start/", start_form(today))
    workout = workout_in_progress(athlete)
    rows = blocks(workout)[0]["targets"]
    assert ([row["figures"]["weight"] for row in rows], workout.programme_day) == (["100"] * 5, 0)
    assert rows[-1]["goal"].startswith("3 or more")


def test_without_one_both_say_so(client):
    assert client.get("/api/programme").status_code == 404
    for flags in ([], ["--start", "6x6"], ["--start", "5x5", "--weight", "dip=1"]):
        with pytest.raises(CommandError, match="one of"):
            programme(*flags)


def test_correcting_or_deleting_a_session_is_right_at_once(client, athlete, running):
    first, _ = do_session(athlete), do_session(athlete)
    assert squat() == 65
    last_set = first.entries.first().sets.last()
    edit_set(athlete, last_set.pk, Figures("kg", reps=4), ["reps"])
    assert (squat(), state_of(athlete.programmes.get()).before_last[SQUAT].misses) == (65, 1)
    delete_workout(athlete, (second := athlete.workouts.first()).uuid)
    assert (squat(), programme()["name"]) == (60, "5×5: B")
    undo_deletion(athlete, second.uuid)
    running.refresh_from_db()
    assert (squat(), state_of(running)) == (65, replayed(running))


def test_a_session_counts_whatever_its_date_and_others_do_not(client, athlete, running):
    workout = do_session(athlete)
    page = client.get(f"/workouts/{workout.pk}/summary/")
    assert "Back Squat goes up to 62.5 kg" in page.text
    assert all(target for _, target in page.context["rows"])  # also those of the day after next
    assert "Next time 62.5 kg × 5, 5, 5, 5, 5" in page.text
    athlete.workouts.update(started_at=timezone.now() - timedelta(400))
    log_workout(athlete, {SQUAT: [(62.5, 5)] * 5})
    do_session(athlete, {SQUAT: 3})
    assert (squat(), programme()["day"]) == (62.5, 3)


def test_a_session_that_was_left_open_counts_once_it_is_over(athlete, running):
    do_session(athlete, finishes=False)
    assert squat() == 60
    with time_machine.travel(timezone.now() + timedelta(1)):
        assert squat() == 62.5
        do_session(athlete)
        assert squat() == 65


def test_an_empty_session_moves_nothing(athlete, running):
    finish_workout(athlete, start_session(athlete).uuid, timezone.now())
    assert programme()["day"] == 1


def test_a_swapped_lift_neither_passes_nor_fails(athlete, running):
    workout = do_session(athlete, {SQUAT: 0}, finishes=False)
    swap_entry(athlete, workout.entries.first(), get_lift(athlete, "leg-press"), uuid4(), None)
    finish_workout(athlete, workout.uuid, timezone.now())
    running.refresh_from_db()
    standings = state_of(running).standings
    assert (standings[SQUAT].reference, standings[SQUAT].misses) == (60, 0)
    assert standings["barbell-bench-press"].reference == 45


def test_a_weight_that_the_gym_rounds_further_down_still_passes(athlete, running):
    athlete.gyms.update(weights={"unit": "kg", "plates": [20, 10, 5, 2.5]})
    seen = []
    for _ in range(3):
        seen.append(squat())
        do_session(athlete)
    assert seen == [60, 60, 65]


def test_the_lifter_can_steer(client, athlete, running):
    def steer(action):
        client.post(f"{running.get_absolute_url()}steer/", {"do": action})
        return client.get("/api/programme").json().get("name")

    assert [steer(each) for each in ("skip:0", "skip:0", "jump:0", "stop", "resume")] == [
        "5×5: B",
        "5×5: B",
        "5×5: A",
        None,
        "5×5: A",
    ]
    url = running.get_absolute_url()
    form = {f"weight-{key}": value for key, value in fields_of(client.get(url)).items()}
    client.post(url, form | {f"weight-{SQUAT}": "82,5"})
    assert squat() == 82.5


def test_after_a_long_break_it_offers_to_ease_in(client, athlete, running):
    do_session(athlete)
    with time_machine.travel(timezone.now() + timedelta(30)):
        assert "Ease in at 90%" in client.get("/").text
        client.post(f"{running.get_absolute_url()}steer/", {"do": "ease:90"})
        assert ("Ease in at" in client.get("/").text, squat()) == (False, 55)


def test_starting_proposes_weights_from_the_log_and_swaps_what_the_gym_lacks(client, athlete):
    log_workout(athlete, {SQUAT: [(100, 5)]}, started_at=timezone.now() - timedelta(3))
    assert fields_of(client.get("/shipped-programmes/531-bbb/"))[SQUAT] == "102.5"
    switch_to(create_gym(athlete, "home-dumbbells"))
    page = client.get("/shipped-programmes/5x5/")
    assert "For Back Squat, which is not on offer" in page.text
    client.post(
        "/shipped-programmes/5x5/", {f"weight-{key}": w for key, w in fields_of(page).items()}
    )
    assert not any(
        "barbell" in get_lift(athlete, each["slug"]).equipment for each in programme()["exercises"]
    )


def test_an_edit_applies_from_then_on(client, athlete, running):
    url = running.get_absolute_url()
    do_session(athlete)
    client.post(f"{url}edit/", fields_of(client.get(f"{url}edit/")) | {f"add-{SQUAT}": "5"})
    client.post(f"{url}day/?day=1", fields_of(client.get(f"{url}day/?day=1")) | {"sets-0": "3x5"})
    client.post(f"{url}add/?day=1", {"exercise": "dumbbell-curl"})
    assert sets_of(programme(), SQUAT) == [(62.5, 5, False)] * 3
    assert sets_of(programme(), "dumbbell-curl")[0][0] > 0
    do_session(athlete)
    assert sets_of(programme(), SQUAT) == [(67.5, 5, False)] * 5


def load(client, content):
    return client.post("/programmes/", {"file": SimpleUploadedFile("mine.toml", content)})


def test_a_saved_file_loads_again_also_as_windows_saves_it(client, athlete, running):
    text = client.get(f"{running.get_absolute_url()}file/").text
    assert load(client, text.encode()).url == running.get_absolute_url()
    assert load(client, text.replace("\n", "\r\n").encode("utf-8-sig")).status_code == 302


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"#" * 100_000, "at most 64 kB"),
        (SHIPPED["5x5"].encode("utf-16"), "not UTF-8"),
        (SHIPPED["5x5"].replace("deadlift", "dead").encode(), "no exercise with the slug “dead”"),
    ],
    ids=range(3),
)
def test_a_bad_file_changes_nothing(client, athlete, content, cause):
    assert cause in load(client, content).text
    assert not athlete.programmes.exists()


def test_the_phone_gets_later_sessions_that_assume_success(client, running):
    starts = [each for each in client.get("/offline/kit/").json()["starts"] if each["session"]]
    assert [each["entries"][0]["targets"][0]["figures"]["weight"] for each in starts] == [
        "60",
        "62.5",
    ]
    assert "if you made every rep" in starts[1]["label"]


def test_today_takes_no_more_queries(client, athlete, running, django_assert_max_num_queries):
    do_session(athlete)
    client.get("/")
    with django_assert_max_num_queries(2):
        client.get("/")


def test_a_lift_that_is_loaded_in_pounds_is_set_and_raised_in_pounds(client, athlete):
    ExerciseSetting.objects.create(
        athlete=athlete, exercise_id=get_lift(athlete, SQUAT).id, unit="lb"
    )
    page = client.get(url := reverse("programme-shipped", args=["5x5"]))
    assert page.context["form"][SQUAT].label == "Back Squat, lb"
    form = {f"weight-{key}": value for key, value in fields_of(page).items()}
    form[f"weight-{SQUAT}"] = "135"
    assert "135 lb × 5" in client.get(url, form).text
    client.post(url, form)
    workout = do_session(athlete)
    assert "Back Squat goes up to 140 lb" in client.get(f"/workouts/{workout.pk}/summary/").text
    assert squat() == 140


def run_own(client, lifts, weights=()):
    """A programme whose first day has these lifts, by slug, and whose second has a dip."""
    rows = "".join(f'lifts.{slug}.sets = "{sets}"\n' for slug, sets in lifts.items())
    days = f'days = [{{ lifts = {list(lifts)} }}, {{ lifts = ["dip"] }}]'
    load(client, f'name = "Own"\n{days}\nlifts.dip.sets = "3x5"\n{rows}'.encode())
    own = Programme.objects.get(name="Own")
    start_programme(own, dict(weights), dict.fromkeys([*lifts, "dip"], "kg"))


def test_a_weight_beyond_what_a_set_line_holds_is_capped_and_can_be_started(client, athlete):
    run_own(client, {"back-squat": "1x1 @150% w, 1x1 @150%"}, {"back-squat": 5000})
    client.post("/plan/start/", start_form(client.get("/")))
    assert workout_in_progress(athlete).entries.get().lines.startswith("1x1 @5000kg warm-up, 1x")


def test_a_day_of_cardio_alone_is_todays_workout(client, athlete):
    run_own(client, {"running": "1x900s"})
    assert [each["slug"] for each in client.get("/api/plan").json()["exercises"]] == ["running"]
    routine = athlete.routines.create(name="Other", position=0)
    routine.items.create(position=0, exercise_id=get_lift(athlete, "dip").id, sets=3)
    assert client.get(f"/?day=routine-{routine.pk}").context["plan"].name == "Other"
