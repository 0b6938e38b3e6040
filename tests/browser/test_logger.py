"""The logger on a phone, through everything that goes wrong in a gym."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.browser import Lifter, log_in, open_gym

pytestmark = pytest.mark.slow

COUNT_BEEPS = """
window.beeps = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) { beeps++; start.apply(this, when); };
"""
# Taps Log, and says how things stand before the browser has had time to paint.
AT_THE_TAP = """(button) => {
    button.click();
    const queued = Object.keys(localStorage).filter((key) => key.startsWith("change:"));
    return [button.ariaLabel, queued.map((key) => JSON.parse(localStorage[key]).type)];
}"""


@pytest.fixture(scope="module")
def gym(tmp_path_factory):
    gym = open_gym(tmp_path_factory.mktemp("gym"), lifters=20)
    yield gym
    gym.kill()


@pytest.fixture
def lifter(gym, new_phone):
    return Lifter(gym, new_phone()).repeat()


def test_a_whole_workout_takes_one_tap_a_set(lifter):
    page = lifter.page
    expect(lifter.row(0)).to_be_in_viewport(ratio=1)
    expect(page.locator("output").first).to_have_text("60 kg: 20 a side")
    expect(page.locator("[data-elapsed]")).to_contain_text("0:0")
    logged = lifter.tap(5)
    lifter.expect_rows("done", 5)
    expect(page.get_by_role("timer")).to_contain_text("Rest 1:")
    lifter.button("Finish workout").tap()
    expect(page.locator(".figures")).to_contain_text(re.compile(r"Sets\s*5"))
    expect(page.get_by_role("timer")).to_be_hidden()
    assert lifter.stored() == logged


def test_a_set_takes_one_request_and_its_snapshot_stays_out_of_the_queue(lifter):
    page, asked = lifter.page, []
    page.wait_for_load_state("networkidle")
    page.on("request", lambda request: asked.append(request.url))
    lifter.row(0).locator(".log").tap()
    lifter.expect_rows("done", 1)
    assert [url.split("/")[3] for url in asked if re.search("/(changes|logger)/", url)] == [
        "changes"
    ]
    stored = page.evaluate("Object.entries(localStorage)")
    changes = [text for key, text in stored if key.startswith("change:")]
    assert changes
    assert not any('"snapshot"' in text for text in changes)


def test_the_answer_to_a_set_disturbs_no_typing(lifter):
    page = lifter.page
    lifter.row(1).get_by_label("Weight,").fill("102,5")
    expect(lifter.row(2).get_by_label("Weight,")).to_have_value("102,5")
    with page.expect_response("**/changes/"):
        lifter.row(1).locator(".log").tap()
        typing = lifter.row(3).get_by_label("Reps", exact=True)
        typing.fill("17")
    lifter.expect_rows("done", 1)
    expect(typing).to_be_focused()
    expect(typing).to_have_value("17")
    expect(lifter.row(0).get_by_role("img", name="Personal record")).to_be_visible()
    page.reload()
    expect(typing).to_have_value("17")
    assert [weight for weight, _ in lifter.stored()] == ["102.5"]


def test_what_is_typed_before_the_scripts_arrive_is_logged(gym, new_phone):
    lifter = Lifter(gym, page := new_phone(), gym.url.replace("127.0.0.1", "gym.test")).repeat()
    held = []
    page.route("**/logger/logger.*js", lambda route: held.append(route))
    page.reload(wait_until="commit")
    lifter.row(1).get_by_label("Weight,").fill("77")
    lifter.row(1).get_by_label("Reps", exact=True).fill("3")
    held.pop().continue_()
    expect(lifter.row(2).get_by_label("Weight,")).to_have_value("77")
    lifter.row(1).locator(".log").tap()
    lifter.expect_rows("done", 1)
    assert lifter.stored() == [("77", "3")]


def test_a_set_whose_reply_was_lost_is_stored_once(lifter):
    delivered = []

    def lose_the_reply(route):
        delivered.append(route.fetch().status)
        route.abort()

    lifter.page.route("**/changes/", lose_the_reply, times=1)
    logged = lifter.tap()
    lifter.expect_rows("done", 1)
    assert (delivered, lifter.stored()) == ([200], logged)


@pytest.mark.sweep
def test_a_change_that_the_server_keeps_failing_on_lets_the_others_through(lifter):
    page = lifter.page

    def fail_on_one_set(route):
        if "weight=61&" in route.request.post_data:
            route.fulfill(status=500)
        else:
            route.fallback()

    page.route("**/changes/", fail_on_one_set)
    lifter.row(0).get_by_label("Weight,").fill("61")
    logged = lifter.tap(2)
    expect(page.get_by_text("Not saved: Barbell Bench Press, 61 kg")).to_be_visible()
    lifter.expect_rows("done", 1)
    page.unroute("**/changes/")
    lifter.button("Try again").tap()
    lifter.expect_rows("done", 2)
    assert lifter.stored() == logged


@pytest.mark.sweep
def test_a_set_waits_out_an_expired_login_and_another_account(lifter):
    page, gym = lifter.page, lifter.gym
    page.context.clear_cookies()
    logged = lifter.tap()
    page.get_by_role("link", name="Log in").tap()
    page.wait_for_url("**/login/**")

    posts = []
    page.on("request", lambda request: "/changes/" in request.url and posts.append(request))
    log_in(page, gym.url, next(gym.unused_names))
    page.goto(f"{gym.url}/settings/")
    expect(page.locator("#waiting")).to_be_hidden()
    expect(page.get_by_role("timer")).to_be_hidden()
    lifter.button("Log out").tap()
    page.wait_for_url("**/login/")
    assert not posts
    kept = page.evaluate("Object.keys(localStorage).filter((key) => key.includes(':'))")
    assert [key.split(":")[0] for key in kept] == ["change"]

    with page.expect_response("**/changes/"):
        log_in(page, gym.url, lifter.name)
    assert lifter.stored() == logged


def test_a_row_is_checked_on_the_phone_before_it_is_queued(lifter):
    row = lifter.row(0)
    lifter.page.context.set_offline(True)
    for weight, reps, problem in [
        ("", "8", "What weight was it?"),
        ("102.5.", "8", "Weight: Enter a number"),
        ("1,250", "8", "Weight: Enter a number"),
        ("100000", "8", "Weight: It can be from"),
        ("-5", "8", "Only assistance"),
        ("60", "", "Enter the reps, a time"),
        ("0", "0", "the weight of a failed attempt"),
    ]:
        row.get_by_label("Weight,").fill(weight)
        row.get_by_label("Reps", exact=True).fill(reps)
        lifter.tap()
        expect(row.locator(".note")).to_contain_text(problem)
        lifter.expect_rows("waiting", 0)
    row.get_by_label("Weight,").fill("82,5")
    row.get_by_label("Reps", exact=True).fill("8")
    lifter.tap()
    lifter.page.context.set_offline(False)
    lifter.expect_rows("done", 1)
    assert lifter.stored() == [("82.5", "8")]


@pytest.mark.sweep
@pytest.mark.parametrize("sets", [1, 3])
def test_a_refusal_links_to_its_row_and_the_mended_set_keeps_its_time_and_place(lifter, sets):
    page = lifter.page

    def spoil(route):
        route.continue_(post_data=route.request.post_data.replace("weight=60", "weight=heavy"))

    page.route("**/changes/", spoil)
    page.context.set_offline(True)
    logged = lifter.tap(sets)
    page.context.set_offline(False)
    expect(lifter.row(0)).to_contain_text("Weight: Enter a number.")
    lifter.expect_rows("done", sets - 1)
    lifter.button("Finish workout").tap()
    expect(page.get_by_text("Not saved: Barbell Bench Press, 60 kg × 8")).to_be_visible()
    page.get_by_role("link", name="Mend").tap()
    expect(lifter.row(0)).to_contain_text("Weight: Enter a number.")
    with page.expect_response("**/changes/") as mended:
        lifter.row(0).get_by_label("Weight,").fill("65")
    lifter.expect_rows("done", sets)
    expect(page.get_by_text("Not saved")).to_be_hidden()
    assert mended.value.json()["at"]
    assert lifter.stored() == [("65", "8"), *logged[1:]]


@pytest.mark.sweep
def test_a_correction_needs_no_blur_and_a_half_typed_one_is_taken_back(lifter):
    page, weight = lifter.page, lifter.row(0).get_by_label("Weight,")
    lifter.tap()
    lifter.expect_rows("done", 1)
    weight.tap()
    page.keyboard.type("62.5")
    page.reload()
    expect(weight).to_have_value("62.5")
    lifter.expect_rows("done", 1)
    kinds = "Object.values(localStorage).filter((kept) => kept.includes('edit-set')).length"
    assert page.evaluate(kinds) == 1
    for typed in ("6", ""):
        with page.expect_response("**/changes/"):
            weight.fill(typed)
    expect(lifter.row(0)).to_contain_text("What weight was it?")
    lifter.expect_rows("done", 0)
    assert lifter.stored() == [("62.5", "8")]


@pytest.mark.sweep
def test_finish_asks_about_a_correction_that_could_not_be_saved(lifter):
    page, weight, questions = lifter.page, lifter.row(0).get_by_label("Weight,"), []
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    lifter.tap()
    weight.fill("62.5.")
    lifter.button("Finish workout").tap()
    assert len(questions) == 1
    assert "set 1 of Barbell Bench Press" in questions[0]
    weight.fill("62.5")
    lifter.button("Finish workout").tap()
    page.wait_for_url("**/summary/")
    assert (len(questions), lifter.stored()) == (1, [("62.5", "8")])


@pytest.mark.sweep
def test_undo_offline_stores_the_order_on_the_screen(lifter):
    lifter.page.context.set_offline(True)
    logged = lifter.tap(3)
    for _ in range(2):
        if not lifter.row(1).get_by_role("button", name="Delete").is_visible():
            lifter.row(1).locator("summary").tap()
        lifter.row(1).get_by_role("button", name="Delete").tap()
    lifter.row(1).get_by_label("Weight,").fill("70")
    another = lifter.tap()
    lifter.button("Undo").tap()
    expect(lifter.row(2).get_by_label("Weight,")).to_have_value("70")
    lifter.page.context.set_offline(False)
    lifter.expect_rows("done", 3)
    assert lifter.stored() == [logged[0], logged[2], *another]


@pytest.mark.sweep
def test_the_decimal_key_types_the_colon_of_a_hold(lifter):
    lifter.add("plank", "Plank")
    time = lifter.page.locator(".entry").last.get_by_label("Time", exact=True).first
    time.tap()
    lifter.page.keyboard.type("1,30")
    expect(time).to_have_value("1:30")
    lifter.page.keyboard.press("Enter")
    lifter.expect_rows("done", 1)
    assert [row["seconds"] for row in lifter.export()] == ["90"]


@pytest.mark.sweep
def test_a_second_phone_can_delete_undo_and_reorder_and_the_first_keeps_its_edit(lifter, new_phone):
    lifter.tap()
    lifter.expect_rows("done", 1)
    stale = lifter.row(0).get_by_label("Reps", exact=True)
    lifter.page = page = log_in(new_phone(), lifter.gym.url, lifter.name)
    page.get_by_role("link", name="Resume").tap()
    lifter.row(0).locator("summary").tap()
    lifter.row(0).get_by_role("button", name="Delete").tap()
    lifter.expect_rows("done", 0)
    lifter.button("Undo").tap()
    lifter.expect_rows("done", 1)
    lifter.row(0).get_by_label("Weight,").fill("62.5")
    lifter.row(1).get_by_label("Reps", exact=True).fill("7")
    page.get_by_label("Options for Dumbbell Curl").tap()
    lifter.button("Move up").tap()
    expect(page.locator(".entry h2").first).to_have_text("Dumbbell Curl")
    expect(lifter.row(3).get_by_label("Reps", exact=True)).to_have_value("7")
    lifter.expect_rows("done", 1)
    with stale.page.expect_response("**/changes/"):
        stale.fill("6")
        stale.blur()
    assert lifter.stored() == [("62.5", "6")]


@pytest.mark.sweep
def test_the_rest_counts_to_a_deadline_changes_only_once_and_ends_in_a_beep(lifter):
    page = lifter.page
    lifter.tap()
    lifter.button("15 seconds more").tap()
    page.clock.set_fixed_time(later := datetime.now().astimezone() + timedelta(seconds=100))
    page.add_init_script(COUNT_BEEPS)
    page.reload()
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"Rest 0:[23]\d"))
    lifter.tap()
    expect(page.get_by_role("timer")).to_have_text("Rest 2:00")
    page.clock.set_fixed_time(later + timedelta(seconds=121))
    expect(page.get_by_role("timer")).to_have_text("Rest is over")
    assert page.evaluate("beeps") == 3


@pytest.mark.sweep
def test_an_uneven_superset_rests_after_its_last_sets(lifter):
    lifter.page.get_by_label("Options for Barbell Bench Press").tap()
    lifter.button("Superset with next").tap()
    bench, curl = lifter.page.locator(".entry").all()
    rests = []
    for entry in (bench, curl, bench, curl, bench):
        entry.get_by_role("button", name=re.compile("^Log set")).first.tap()
        rests.append(lifter.page.get_by_role("timer").is_visible())
    assert rests == [False, True, False, True, True]


def test_the_logger_works_without_javascript(lifter, new_phone):
    url = lifter.page.url
    lifter.page = log_in(new_phone(java_script_enabled=False), lifter.gym.url, lifter.name)
    lifter.page.goto(url)
    logged = lifter.tap()
    lifter.expect_rows("done", 1)
    assert lifter.stored() == logged


@pytest.mark.sweep
def test_the_app_is_installable(lifter):
    devtools = lifter.page.context.new_cdp_session(lifter.page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}


def test_a_set_is_stored_and_shown_by_the_tap_itself_and_the_other_rows_follow(lifter):
    assert lifter.button("Log set 1").first.evaluate(AT_THE_TAP) == ["Set 1 waiting", ["log-set"]]
    expect(lifter.row(1)).to_have_class("set next")
    lifter.expect_rows("done", 1)
