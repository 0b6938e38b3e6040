"""The loud row: a workout with no keyboard, with the server and without."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import Lifter, open_gym

pytestmark = [pytest.mark.slow, pytest.mark.sweep]


@pytest.fixture(scope="module")
def gym(tmp_path_factory):
    gym = open_gym(tmp_path_factory.mktemp("gym"), lifters=4)
    yield gym
    gym.kill()


@pytest.fixture
def lifter(gym, new_phone):
    return Lifter(gym, new_phone()).repeat()


@pytest.mark.parametrize("is_offline", [False, True])
def test_chips_log_the_sets(lifter, is_offline):
    page = lifter.page
    page.context.set_offline(is_offline)
    lifter.button("+ Warm-up").first.tap()
    expect(page.locator(".set.next")).to_have_attribute("data-name", "warm-up 1")
    lifter.button("Skip warm-up").tap()
    lifter.button("Log 8 reps").tap()
    expect(page.locator(".set.next")).to_have_attribute("data-name", "set 2")
    for weight in (102.5, 105, 107.5, 110, 107.5, 105, 102.5):
        lifter.button(f"{weight} kg", exact=True).tap()
    expect(lifter.row(2).get_by_label("Weight,")).to_have_value("102.5")
    lifter.button("Log 5 reps", exact=True).tap()
    page.context.set_offline(False)
    lifter.expect_rows("done", 2)
    assert lifter.stored() == [("60", "8"), ("102.5", "5")]


def test_a_new_lift_finds_its_weight_from_how_it_felt(lifter):
    lifter.add("squat", "Back Squat")
    next_set = lifter.page.locator(".set.next")
    expect(next_set.get_by_label("Weight,")).to_have_value("50")  # going by the bench press
    lifter.button("Log 8 reps", exact=True).tap()
    typed_in = lifter.page.locator(".entry").last.locator("form.set").last.get_by_label("Weight,")
    typed_in.fill("25")
    lifter.button("Easy", exact=True).tap()
    expect(next_set.get_by_label("Weight,")).to_have_value("57.5")
    expect(typed_in).to_have_value("25")
    assert [row["rpe"] for row in lifter.export()] == ["6"]


def test_a_failed_attempt_fills_its_row_offline(lifter):
    lifter.page.context.set_offline(True)
    lifter.row(0).get_by_label("Reps").first.fill("0")
    lifter.tap()
    expect(lifter.row(0).get_by_text("Failed attempt")).to_be_visible()
    expect(lifter.page.locator(".set.next")).to_have_attribute("data-name", "set 2")
    lifter.page.context.set_offline(False)
    lifter.expect_rows("failed", 1)
    assert lifter.stored() == [("60", "0")]
