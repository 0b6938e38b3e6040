"""Editing, copying and stopping a programme, through its pages."""

from datetime import timedelta
from uuid import uuid4

import pytest
import time_machine
from django.utils import timezone

from recommendations.programme.state import read_next_session
from recommendations.state import read_situation
from tests.sequences.browser import Browser
from tests.support.programmes import do_session, programme, sets_of
from training.equipment.gyms import create_gym, switch_to
from training.exchange.archive.rules import check_row
from training.exchange.archive.tables import EVENTS
from training.log.models import ProgrammeEvent
from training.log.programmes.definition import Item
from training.log.programmes.shipped import SHIPPED
from training.log.programmes.store import state_of
from training.log.programmes.text_file import BadProgramme, read_definition
from training.log.workouts.finish_workout import finish_workout
from training.log.workouts.sets import Figures, log_set
from training.log.workouts.start_workout import start_workout

SQUAT, BENCH = "back-squat", "barbell-bench-press"


@pytest.fixture
def browser(athlete):
    return Browser(athlete, lambda text: None)


@pytest.fixture
def url(athlete):
    programme("--start", "gzclp", "--weight", f"{SQUAT}=100", f"{BENCH}=80")
    return athlete.programmes.get().get_absolute_url()


def state(athlete):
    return state_of(athlete.programmes.get(is_running=True))


def on_phone(athlete):
    return read_next_session(athlete, read_situation(athlete)).outline


def log_squats(athlete, outline, count, finishes=True):
    workout = start_workout(athlete, uuid4(), outline, timezone.now())
    for _ in range(count):
        log_set(
            athlete, uuid4(), workout.entries.first().uuid, Figures("kg", 100, 3), timezone.now()
        )
    if finishes:
        finish_workout(athlete, workout.uuid, timezone.now())


@pytest.mark.parametrize(
    ("button", "name"),
    [("Remove A1", "B1"), ("Add a copy of A1", "B1"), ("Move B1", "B1"), ("Remove B1", "A2")],
)
def test_an_edit_of_days_keeps_the_next_session(athlete, browser, url, button, name):
    do_session(athlete)
    browser.open(f"{url}edit/").press(button)
    assert state(athlete).day.name == name


def test_a_session_on_a_phone_finds_its_day_after_that_has_moved(athlete, browser, url):
    outline = on_phone(athlete)
    browser.open(f"{url}edit/").press("Move B1")
    log_squats(athlete, outline, 5)
    assert (state(athlete).day.name, state(athlete).standings["squat-t1"].reference) == ("A2", 105)


def test_a_new_day_never_takes_the_id_of_a_removed_one(athlete, browser, url):
    browser.open(f"{url}edit/").press("Remove B2").press("Add a copy of A2")
    assert [day.id for day in state(athlete).definition.days] == [0, 1, 2, 4]


def test_a_file_cannot_give_two_days_one_id():
    with pytest.raises(BadProgramme, match="Day 2: Another day has the same"):
        read_definition(SHIPPED["5x5"].replace("[[days]]", "[[days]]\nid = 7"))


def test_skip_during_an_open_session_skips_no_other(athlete, browser, url):
    workout = do_session(athlete, finishes=False)
    browser.open(url).press("Skip this day")
    with time_machine.travel(timezone.now() + timedelta(1)):
        left_open = state(athlete)
    finish_workout(athlete, workout.uuid, timezone.now())
    assert (state(athlete).day.name, state(athlete).turn) == ("B1", 1)
    assert left_open == state(athlete)


@pytest.mark.parametrize("finishes", [True, False])
@pytest.mark.parametrize(("hours", "weight_stage_turn"), [(3, (105, 0, 1)), (5, (100, 1, 1))])
def test_parts_within_four_hours_are_one_session(athlete, url, hours, weight_stage_turn, finishes):
    outline, now = on_phone(athlete), timezone.now()
    log_squats(athlete, outline, 3)
    with time_machine.travel(now + timedelta(hours=hours)):
        log_squats(athlete, outline, 2, finishes)
    with time_machine.travel(now + timedelta(2)):
        squat = state(athlete).standings["squat-t1"]
        assert (squat.reference, squat.stage, state(athlete).turn) == weight_stage_turn


def test_an_added_row_changes_no_other(client, athlete, browser, url):
    do_session(athlete)
    before = state(athlete)
    client.post(f"{url}add/?day=1", {"exercise": SQUAT})
    browser.open(f"{url}day/?day=1").press("Save", {"sets-3": "2x8 @60%"})
    assert sets_of(programme(), SQUAT) == [(62.5, 8, False)] * 2
    do_session(athlete)
    assert state(athlete).definition.tracks == before.definition.tracks
    assert state(athlete).standings["squat-t1"] == before.standings["squat-t1"]


def test_a_lift_that_is_moved_to_another_day_is_still_judged(client, athlete, browser, url):
    client.post(f"{url}add/?day=1", {"exercise": SQUAT})
    browser.open(f"{url}day/?day=0").press("Remove Back Squat")
    assert state(athlete).definition.days[1].items[-1] == Item("squat-t1", is_judged=True)


def test_an_old_page_saves_only_the_weight_that_was_changed_on_it(athlete, browser, url):
    page = browser.open(url)
    do_session(athlete, {SQUAT: 1})
    before = state(athlete).standings
    page.press("Save weights", {"weight-press-t1": "47,5"})
    after = state(athlete).standings
    assert [key for key in after if after[key] != before[key]] == ["press-t1"]
    assert (after["squat-t1"].stage, after["press-t1"].reference) == (1, 47.5)


@pytest.mark.parametrize("in_logger", [False, True])
def test_a_swap_for_good_changes_one_lift(athlete, browser, url, in_logger):
    if in_logger:
        entry = do_session(athlete, only=(), finishes=False).entries.first()
        browser.open(f"/entries/{entry.pk}/swap/").press("For good")
    else:
        browser.open("/plan/").press(".*, for good")
    tracks, written = state(athlete).definition.tracks, read_definition(SHIPPED["gzclp"]).tracks
    assert [key for key in tracks if tracks[key].exercise != written[key].exercise] == ["squat-t1"]


def test_a_copy_has_the_place_and_the_weights(athlete, browser, url):
    do_session(athlete, {SQUAT: 1})
    before = state(athlete)
    browser.open(f"{url}copy/").press("Make the copy", {"name": "Mine"}).press("Go on")
    assert (state(athlete).standings, state(athlete).turn) == (before.standings, 1)
    assert programme()["name"] == "Mine: B1"


def test_after_stop_today_lets_go_and_starting_offers_to_go_on(athlete, browser, url):
    for day in range(9):
        with time_machine.travel(timezone.now() + timedelta(2 * day)):
            do_session(athlete)
    with time_machine.travel(timezone.now() + timedelta(20)):
        browser.client.force_login(athlete)
        browser.open(url).press("Stop")
        plan = browser.json("/api/plan")
        assert plan["exercises"]
        assert "GZCLP" not in plan["name"]
        browser.open("/shipped-programmes/gzclp/").press("Go on from where it was")
        assert programme()["name"] == "GZCLP: B1"


def test_starting_over_in_a_small_gym_replaces_lifts_only_when_asked(athlete, browser, url):
    switch_to(create_gym(athlete, "home-dumbbells"))
    browser.open(f"{url}start/").press("Start this programme")
    assert SQUAT in state(athlete).definition.exercises
    [replacing] = browser.open(f"{url}start/").links(r".*\?replace")
    browser.open(replacing).press("Start this programme")
    assert SQUAT not in state(athlete).definition.exercises


def test_the_page_says_what_moves_each_lift(browser, url):
    text = browser.open(url).response.text
    assert "25 reps or more in the plus set add 2.5 kg." in text
    assert "moves to 6x2+, then 10x1+. After that it starts over and drops by 10%." in text


def test_an_archive_can_hold_a_skip_and_a_copy(athlete, browser, url):
    do_session(athlete, {SQUAT: 1})
    browser.open(url).press("Skip this day")
    browser.open(f"{url}copy/").press("Make the copy")
    events = list(ProgrammeEvent.objects.values("kind", "values"))
    assert {"skip", "carry_over"} <= {event["kind"] for event in events}
    for event in (*events, {"kind": "skip", "values": {}}):
        check_row(EVENTS, event)
