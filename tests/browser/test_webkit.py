"""Whole workouts in Safari's engine."""

import csv
import os
import shutil

import pytest

from tests.support.browser import LAST_TIME, READY_FOR_OFFLINE, WORKER_IS_READY, open_gym
from tests.support.factories import PASSWORD
from tests.support.stock_browser import ALL_SENT
from tests.support.webkit import PROGRAMS, open_webkit

pytestmark = [pytest.mark.slow, pytest.mark.sweep]

# Whether each picture in the picker that failed to load can be seen.
BROKEN_PICTURES = """() => [...document.querySelectorAll("dialog img")]
    .filter((image) => image.complete && !image.naturalWidth)
    .map((image) => getComputedStyle(image).visibility)"""


@pytest.fixture(scope="module")
def gym(tmp_path_factory):
    if not all(map(shutil.which, PROGRAMS)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("WebKitGTK or Xvfb is not installed")
    gym = open_gym(tmp_path_factory.mktemp("gym"), lifters=3)
    yield gym
    gym.kill()


@pytest.fixture
def name(gym):
    return next(gym.unused_names)


@pytest.fixture
def webkit(gym, name, tmp_path):
    """It is logged in, and has all it needs to work offline."""
    with open_webkit(tmp_path) as webkit:
        webkit.visit(f"{gym.url}/login/")
        webkit.wait_for_function(WORKER_IS_READY)
        webkit.fill("^Username", name)
        webkit.fill("^Password", PASSWORD)
        webkit.press("^Log in")
        webkit.wait_for_function(READY_FOR_OFFLINE)
        yield webkit


def stored_workout(gym, name):
    export = gym.run("export_log", "--user", name).stdout.splitlines()
    rows = list(csv.DictReader(export))[len(LAST_TIME) :]
    assert len({row["started_at"] for row in rows}) == 1
    return [(row["weight"], row["reps"]) for row in rows]


def do_workout(webkit, state):
    """Repeats the last workout up to its Finish, and returns the sets. Rows end up in `state`."""
    webkit.press("^Repeat last workout")
    sets = [("60", "8"), ("82.5", "6"), ("80", "4")]
    for place, (weight, reps) in enumerate(sets):
        webkit.fill("^Weight,", weight, place)
        webkit.fill("^Reps$", reps, place)
        webkit.press("^Log set")
        webkit.expect_controls(f" {state}$", place + 1)
    webkit.press("^Set 2: ")
    webkit.press("^Delete$")
    webkit.expect_controls(f" {state}$", 2)
    webkit.press("^Undo")
    webkit.reload()
    webkit.expect_controls(f" {state}$", 3)
    return sets


def add_squats(webkit):
    webkit.fill("^Search exercises", "back sq")
    webkit.expect_controls("Bench", 0)
    webkit.press("^Back Squat")
    webkit.find("^Options for Back Squat")


def test_a_workout_with_the_server(gym, name, webkit):
    sets = do_workout(webkit, "done")
    webkit.press("Add exercise")
    add_squats(webkit)
    webkit.press("^Finish")
    webkit.press("^Resume$")
    webkit.find("^Options for Back Squat")
    webkit.press("^Finish")
    webkit.expect_text("Against last time")
    assert stored_workout(gym, name) == sets


def test_a_workout_with_the_server_down_arrives_once_and_in_order(gym, name, webkit):
    gym.kill()
    try:
        webkit.visit(f"{gym.url}/log/")
        webkit.expect_text("Log needs the server")
        webkit.press("^Train offline")
        sets = do_workout(webkit, "waiting")
        webkit.press("Add exercise")
        webkit.wait_for_function(f"() => ({BROKEN_PICTURES})().length > 3")
        webkit.wait_for_function(f"() => !({BROKEN_PICTURES})().includes('visible')")
        add_squats(webkit)
        webkit.press("^Finish")
        webkit.expect_text("Workout finished")
    finally:
        gym.start("--workers", "1")
    webkit.wait_for_function(ALL_SENT)
    webkit.press("^Summary")
    webkit.expect_text("Against last time")
    assert stored_workout(gym, name) == sets


def test_typing_replaces_a_figure_that_was_tapped(webkit):
    webkit.press("^Repeat last workout")
    webkit.fill("^Weight,", "82.5")
    webkit.press("^Reps$")
    webkit.press("^Weight,")
    webkit.type("9")
    assert webkit.find("^Weight,").get_property("value") == "9"
