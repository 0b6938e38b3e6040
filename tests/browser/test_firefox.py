"""The offline day in a second engine."""

import csv
import os
import shutil

import pytest

from tests.support.browser import LAST_TIME, READY_FOR_OFFLINE, WORKER_IS_READY, open_gym
from tests.support.factories import PASSWORD
from tests.support.firefox import Firefox
from tests.support.stock_browser import ALL_SENT

pytestmark = [pytest.mark.slow, pytest.mark.sweep]

WAITING = r"^Set \d+ waiting$"


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Firefox is not installed")
    firefox = Firefox(program, tmp_path)
    yield firefox
    firefox.close()


@pytest.fixture
def gym(tmp_path):
    gym = open_gym(tmp_path, lifters=1)
    yield gym
    gym.kill()


def log_squats(firefox, sets):
    for place, (weight, reps) in enumerate(sets):
        if not firefox.controls("^Log set"):
            firefox.press("Add set")
        firefox.fill("^Weight,", weight, place)
        firefox.fill("^Reps$", reps, place)
        firefox.press("^Log set")
        firefox.expect_controls(WAITING, place + 1)


def delete_second_set(firefox):
    firefox.press("^Set 2: ")
    firefox.press("^Delete$")


def test_a_workout_with_the_server_down_arrives_once_and_in_order(firefox, gym):
    name = next(gym.unused_names)
    firefox.visit(f"{gym.url}/login/")
    firefox.wait_for_function(WORKER_IS_READY)
    firefox.fill("^Username", name)
    firefox.fill("^Password", PASSWORD)
    firefox.press("^Log in")
    firefox.wait_for_function(READY_FOR_OFFLINE)
    gym.kill()

    firefox.visit(gym.url)
    firefox.press("^Start empty")
    firefox.press("Add exercise")
    firefox.fill("^Search exercises", "back sq")
    firefox.press("^Back Squat")
    sets = [("60", "8"), ("70", "6"), ("80", "4"), ("50", "12")]
    log_squats(firefox, sets)
    delete_second_set(firefox)
    firefox.expect_controls(WAITING, 3)
    firefox.press("^Undo")
    firefox.reload()
    firefox.expect_controls(WAITING, 4)
    firefox.press("^Finish")
    firefox.expect_text("Workout finished")

    gym.start("--workers", "1")
    firefox.wait_for_function(ALL_SENT)
    export = gym.run("export_log", "--user", name).stdout.splitlines()
    arrived = list(csv.DictReader(export))[len(LAST_TIME) :]
    assert [(row["weight"], row["reps"]) for row in arrived] == sets
    assert len({row["started_at"] for row in arrived}) == 1
    firefox.visit(f"{gym.url}/log/")
    firefox.expect_controls("^Start workout", 1)  # it would say Resume, had Finish been lost
