"""The logger on a phone, through everything that goes wrong in a gym."""

import csv
import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.browser import log_in
from tests.support.installation import Installation

pytestmark = pytest.mark.slow

LAST_TIME = [
    ("Barbell Bench Press", "60", "8"),
    ("Barbell Bench Press", "100", "5"),
    ("Barbell Bench Press", "100", "4"),
    ("Dumbbell Curl", "12.5", "10"),
    ("Dumbbell Curl", "12.5", "9"),
]
LIFTERS = [f"lifter{number}" for number in range(13)]
names = iter(LIFTERS)
# In one process, because starting two commands for each lifter would take longer than the tests.
ADD_LIFTERS = f"""
from django.core.management import call_command
for name in {LIFTERS}:
    call_command("add_user", name)
    call_command("import_log", "sheet.csv", "--user", name)
"""


@pytest.fixture(scope="module")
def gym(tmp_path_factory):
    installation = Installation(tmp_path_factory.mktemp("gym"))
    rows = (f"2024-03-01,{','.join(row)}\n" for row in LAST_TIME)
    (installation.folder / "sheet.csv").write_text(
        "Date,Exercise,Weight (kg),Reps\n" + "".join(rows)
    )
    installation.run("shell", "--no-imports", "--command", ADD_LIFTERS)
    yield installation.start("--workers", "1")
    installation.kill()


class Lifter:
    """Has repeated their last workout, and has the logger open."""

    def __init__(self, gym, page):
        self.gym, self.page, self.name = gym, page, next(names)
        log_in(page, gym.url, self.name)
        page.get_by_role("button", name="Repeat last workout").tap()
        expect(page.locator(".badge")).to_have_count(2)
        self.url = page.url

    def row(self, index):
        return self.page.locator("form.set").nth(index)

    def tap(self, times=1):
        for _ in range(times):
            self.page.get_by_role("button", name=re.compile("^Log set")).first.tap()

    def expect_rows(self, state, number):
        expect(self.page.get_by_role("button", name=state)).to_have_count(number)

    def export(self):
        rows = csv.DictReader(self.gym.run("export_log", "--user", self.name).stdout.splitlines())
        return list(rows)[len(LAST_TIME) :]

    def stored(self):
        return [(row["exercise"], row["weight"], row["reps"]) for row in self.export()]

    def wait_for_offline_copy(self):
        for _ in range(100):
            if (
                self.page.evaluate("caches.open('workout').then(c => c.keys()).then(k => k.length)")
                > 1
            ):
                return
            self.page.wait_for_timeout(100)
        raise AssertionError("The workout was not kept for offline use")


@pytest.fixture
def lifter(gym, new_phone):
    return Lifter(gym, new_phone())


def test_a_whole_workout_takes_one_tap_a_set(lifter):
    page = lifter.page
    expect(lifter.row(0)).to_be_in_viewport(ratio=1)
    expect(page.locator("output")).to_have_text("60 kg: 20 a side")
    lifter.tap(5)
    lifter.expect_rows("done", 5)
    expect(page.get_by_role("timer")).to_contain_text("Rest 1:")
    page.get_by_role("button", name="Finish workout").tap()
    expect(page.locator(".figures")).to_contain_text("Sets5")
    expect(page.get_by_role("timer")).to_be_hidden()
    assert lifter.stored() == LAST_TIME


def test_a_double_tap_logs_one_set_and_disturbs_no_typing(lifter):
    page = lifter.page
    lifter.row(1).get_by_label("Weight,").fill("102,5")
    expect(lifter.row(2).get_by_label("Weight,")).to_have_value("102,5")
    with page.expect_response("**/advice/"):
        lifter.row(1).locator(".log").dblclick()
        typing = lifter.row(3).get_by_label("Reps", exact=True)
        typing.fill("11")
        place = typing.bounding_box()
    lifter.expect_rows("done", 1)
    expect(typing).to_be_focused()
    expect(typing).to_have_value("11")
    assert typing.bounding_box() == place
    page.reload()
    expect(typing).to_have_value("11")
    assert lifter.stored() == [("Barbell Bench Press", "102.5", "5")]


def test_sets_logged_offline_survive_a_reload_and_keep_their_time(lifter):
    page = lifter.page
    lifter.wait_for_offline_copy()
    lifter.tap()
    lifter.expect_rows("done", 1)
    lifter.gym.kill()
    try:
        lifter.tap(2)
        page.get_by_role("button", name="Add set").first.tap()
        lifter.tap()
        tapped = datetime.now().astimezone()
        page.reload()
        lifter.expect_rows("waiting", 3)
        lifter.expect_rows("done", 1)
        page.goto(lifter.gym.url)
        expect(page.get_by_text("3 sets are safe on this phone")).to_be_visible()
    finally:
        lifter.gym.start("--workers", "1")
    lifter.expect_rows("done", 4)
    assert lifter.stored() == [*LAST_TIME[:3], LAST_TIME[2]]
    assert datetime.fromisoformat(lifter.export()[-1]["done_at"]) < tapped + timedelta(seconds=1)


def test_a_stretch_without_signal_ends_with_the_sets_that_were_done(lifter):
    lifter.page.context.set_offline(True)
    lifter.tap(3)
    lifter.expect_rows("waiting", 3)
    lifter.page.get_by_role("button", name="Finish", exact=True).tap()
    expect(lifter.page.get_by_text("Finish once")).to_be_visible()
    lifter.page.context.set_offline(False)
    lifter.expect_rows("done", 3)
    assert lifter.stored() == LAST_TIME[:3]


def test_a_set_whose_reply_was_lost_is_stored_once(lifter):
    delivered = []

    def lose_the_reply(route):
        delivered.append(route.fetch().status)
        route.abort()

    lifter.page.route("**/sets/", lose_the_reply, times=1)
    lifter.tap()
    lifter.expect_rows("done", 1)
    assert delivered == [200]
    assert lifter.stored() == LAST_TIME[:1]


def test_a_set_waits_out_an_expired_login_and_another_account(lifter):
    page, gym = lifter.page, lifter.gym
    guest = next(names)
    lifter.wait_for_offline_copy()
    page.context.clear_cookies()
    lifter.tap()
    page.get_by_role("link", name="Log in").tap()
    page.wait_for_url("**/login/**")
    assert not page.evaluate("caches.has('workout')")

    posts = []
    page.on("request", lambda request: "/sets/" in request.url and posts.append(request))
    log_in(page, gym.url, guest)
    page.goto(f"{gym.url}/settings/")
    expect(page.locator("#waiting")).to_be_hidden()
    expect(page.get_by_role("timer")).to_be_hidden()
    page.get_by_role("button", name="Log out").tap()
    page.wait_for_url("**/login/")
    assert not posts

    with page.expect_response("**/sets/"):
        log_in(page, gym.url, lifter.name)
    assert lifter.stored() == LAST_TIME[:1]


def test_a_refused_set_stays_with_its_reason_until_it_is_corrected(lifter):
    page = lifter.page
    lifter.row(0).get_by_label("Weight,").fill("heavy")
    lifter.tap()
    expect(lifter.row(0)).to_contain_text("Weight: Enter a number.")
    page.goto(lifter.gym.url)
    expect(page.get_by_text("Not saved: Barbell Bench Press, heavy kg × 8")).to_be_visible()
    page.go_back()
    lifter.row(0).get_by_label("Weight,").fill("65")
    lifter.tap()
    lifter.expect_rows("done", 1)
    assert lifter.stored() == [("Barbell Bench Press", "65", "8")]


def test_a_second_phone_sees_the_workout_and_can_delete_undo_and_reorder(lifter, new_phone):
    lifter.tap()
    lifter.expect_rows("done", 1)
    lifter.page = page = log_in(new_phone(), lifter.gym.url, lifter.name)
    page.get_by_role("link", name="Resume").tap()
    lifter.row(0).locator("summary").tap()
    lifter.row(0).get_by_role("button", name="Delete").tap()
    lifter.expect_rows("done", 0)
    page.get_by_role("button", name="Undo").tap()
    lifter.expect_rows("done", 1)
    lifter.row(1).get_by_label("Reps", exact=True).fill("7")
    page.get_by_label("Options for Dumbbell Curl").tap()
    page.get_by_role("button", name="Move up").tap()
    expect(page.locator(".entry h2").first).to_have_text("Dumbbell Curl")
    expect(lifter.row(3).get_by_label("Reps", exact=True)).to_have_value("7")
    expect(page.locator(".badge")).to_have_count(2)
    assert lifter.stored() == LAST_TIME[:1]


def test_the_rest_timer_counts_to_a_deadline_and_remembers_its_length(lifter):
    page = lifter.page
    lifter.tap()
    with page.expect_response("**/rest/"):
        page.get_by_role("button", name="15 seconds more").tap()
    page.clock.set_fixed_time(datetime.now().astimezone() + timedelta(seconds=100))
    page.reload()
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"Rest 0:[23]\d"))
    lifter.tap()
    expect(page.get_by_role("timer")).to_have_text("Rest 2:15")


def test_the_logger_works_without_javascript(lifter, new_phone):
    lifter.page = log_in(new_phone(java_script_enabled=False), lifter.gym.url, lifter.name)
    lifter.page.goto(lifter.url)
    lifter.tap()
    lifter.expect_rows("done", 1)
    assert lifter.stored() == LAST_TIME[:1]


def test_the_app_is_installable(lifter):
    devtools = lifter.page.context.new_cdp_session(lifter.page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
