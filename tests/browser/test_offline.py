"""Whole workouts without the server."""

import re
from datetime import datetime, timedelta
from itertools import groupby

import pytest
from playwright.sync_api import expect

from tests.support.browser import READY_FOR_OFFLINE, Lifter, open_gym

pytestmark = pytest.mark.slow

NOTHING_WAITS = """() => !Object.entries(localStorage).some(
    ([key, value]) => key.startsWith("change:") && JSON.parse(value).state !== "saved")"""
PICTURE_IS_KEPT = """async (path) => {
    const isLoop = ({ url }) => url.includes(path) && !url.includes("still");
    for (let tries = 0; tries < 200; tries += 1) {
        if ((await (await caches.open("pictures")).keys()).some(isLoop)) return;
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new Error("The picture was not kept.");
}"""
# As an earlier release stored it: one part, which has every exercise whole.
RELEASED_KIT = """async () => {
    const files = (await (await caches.open("files")).keys()).map(({ url }) => url);
    const { keptKit, keptExercises } = await import(files.find((url) => /logger.kit\\./.test(url)));
    const { library, order, first_rows, ...kit } = { ...keptKit(), exercises: keptExercises() };
    localStorage.setItem(`kit:${localStorage.athlete}`, JSON.stringify(kit));
    for (const name of ["library", "kit-stamp"])
        localStorage.removeItem(`${name}:${localStorage.athlete}`);
}"""
NEVER_IDLE = "window.requestIdleCallback = () => {};"
HAS_LOGGER = """() => performance.getEntriesByType("resource")
    .some(({ name }) => name.includes("logger/screen."))"""
RELEASED_SET = """(url) => {
    const id = "5b0e7c0e-1111-4111-a111-111111111111";
    const fields = { id, position: "0", weight: "77", unit: "kg", reps: "7", kind: "normal" };
    const set = { url, name: "Bench", live: true, fields, tappedAt: Date.now(), state: "waiting" };
    localStorage.setItem(`set:${localStorage.athlete}:${id}`, JSON.stringify(set));
}"""


@pytest.fixture(scope="module")
def gym(tmp_path_factory):
    gym = open_gym(tmp_path_factory.mktemp("gym"), lifters=17)
    yield gym
    gym.kill()


def workouts_of(lifter):
    lifter.page.wait_for_function(NOTHING_WAITS)
    by_workout = groupby(lifter.export(), lambda row: row["started_at"])
    return [[(row["weight"], row["reps"]) for row in rows] for _, rows in by_workout]


def train_two_days(lifter, reload):
    """Returns the sets of each workout."""
    page = lifter.page
    first = lifter.repeat().tap(2)
    lifter.row(0).get_by_label("Reps", exact=True).fill("9")
    lifter.row(1).locator("summary").tap()
    lifter.row(1).get_by_role("button", name="Delete").tap()
    lifter.button("Undo").tap()
    lifter.button("Add set").last.tap()
    lifter.row(5).get_by_label("Reps", exact=True).fill("19")
    lifter.add("back sq", "Back Squat")
    expect(lifter.row(5).get_by_label("Reps", exact=True)).to_have_value("19")
    lifter.row(6).get_by_label("Weight,").fill("70")
    lifter.row(6).get_by_label("Reps", exact=True).fill("6")
    lifter.row(6).locator(".log").tap()
    reload()
    lifter.expect_rows("waiting", 3)
    expect(page.get_by_text("Offline. Advice from 1 minute ago")).to_be_visible()
    expect(page.get_by_text("3 sets are safe on this phone")).to_be_visible()
    page.once("dialog", lambda dialog: dialog.accept())  # the 19 reps were never logged
    lifter.button("Finish workout").tap()
    expect(page.get_by_text("Workout finished")).to_be_visible()
    reload()
    page.get_by_role("button", name=re.compile("^Start ")).first.tap()
    lifter.row(0).get_by_label("Weight,").fill("20")
    second = lifter.tap()
    return [[(first[0][0], "9"), first[1], ("70", "6")], second]


def test_two_workouts_with_the_server_down_arrive_once_and_in_order(gym, new_phone):
    lifter = Lifter(gym, new_phone())
    gym.kill()
    try:
        lifter.page.goto(gym.url)
        expect(lifter.page.get_by_text("This advice is from 1 minute ago")).to_be_visible()
        done = train_two_days(lifter, reload=lifter.page.reload)
        tapped = datetime.now().astimezone()
    finally:
        gym.start("--workers", "1")
    assert workouts_of(lifter) == done
    assert datetime.fromisoformat(lifter.export()[-1]["done_at"]) < tapped + timedelta(seconds=1)
    expect(lifter.page).to_have_url(re.compile(r"/workouts/\d+/$"))


@pytest.mark.sweep
def test_over_plain_http_the_same_holds_while_the_page_stays_open(gym, new_phone):
    lifter = Lifter(gym, new_phone(), f"http://gym.test:{gym.port}")
    page = lifter.page
    expect(page.get_by_text("keep this page open")).to_be_visible()
    page.context.set_offline(True)

    def tap_a_link():
        page.get_by_role("link", name="Settings").tap()
        expect(page.get_by_text("That page needs the server")).to_be_visible()

    done = train_two_days(lifter, reload=tap_a_link)
    page.context.set_offline(False)
    assert workouts_of(lifter) == done


@pytest.mark.sweep
def test_a_waiting_set_can_be_deleted_and_logging_out_warns_of_the_rest(gym, new_phone):
    lifter = Lifter(gym, new_phone()).repeat()
    page = lifter.page
    page.route("**/changes/", lambda route: route.abort())
    logged = lifter.tap(2)
    lifter.row(1).get_by_label("Reps", exact=True).fill("1")
    lifter.row(1).locator("summary").tap()
    lifter.row(1).get_by_role("button", name="Delete").tap()
    lifter.expect_rows("waiting", 1)
    page.goto(f"{gym.url}/settings/")
    with page.expect_event("dialog") as warning:
        page.once("dialog", lambda dialog: dialog.dismiss())
        lifter.button("Log out").tap()
    assert "only on this phone" in warning.value.message
    page.unroute("**/changes/")
    assert workouts_of(lifter) == [logged[:1]]


@pytest.mark.sweep
def test_a_kit_that_arrives_after_logging_out_leaves_no_pictures(gym, new_phone):
    lifter, held = Lifter(gym, page := new_phone()), []
    page.goto(f"{gym.url}/healthz")
    page.evaluate("localStorage.clear()")
    page.route("**/offline/kit/", lambda route: held.append(route))
    page.route("**/logout/", lambda route: route.fulfill(status=204))  # so that the page stays
    with page.expect_request("**/offline/kit/"):
        page.goto(f"{gym.url}/settings/")
    lifter.button("Log out").tap()
    held.pop().continue_()
    page.wait_for_function("() => localStorage.getItem('asked-to-persist')")  # a kit's last step
    assert page.evaluate("caches.keys()") == ["files"]


@pytest.mark.sweep
def test_a_set_that_the_released_version_left_waiting_arrives(gym, new_phone):
    lifter = Lifter(gym, new_phone()).repeat()
    lifter.page.evaluate(RELEASED_SET, lifter.row(0).get_attribute("action"))
    lifter.page.reload()
    lifter.expect_rows("done", 1)
    assert lifter.stored() == [("77", "7")]


@pytest.mark.sweep
def test_an_error_page_does_not_log_other_tabs_out(gym, new_phone):
    lifter = Lifter(gym, new_phone()).repeat()
    other = lifter.page.context.new_page()
    other.goto(f"{gym.url}/settings/")
    other.evaluate("document.querySelector('[name=csrfmiddlewaretoken]').remove()")
    other.get_by_role("button", name="Save").tap()
    expect(other.get_by_text("That form was refused")).to_be_visible()
    lifter.tap()
    lifter.expect_rows("done", 1)


def test_a_programme_goes_on_without_the_server(gym, new_phone):
    lifter = Lifter(gym, page := new_phone())
    gym.run("programme", "--user", lifter.name, "--start", "5x5", "--weight", "back-squat=60")
    page.evaluate("localStorage.clear()")
    page.reload()
    page.wait_for_function(READY_FOR_OFFLINE)
    page.context.set_offline(True)
    for start, weight in (("Start", "60"), ("Start 5×5: B", "62.5")):
        lifter.button(start, exact=True).tap()
        assert lifter.tap(5) == [(weight, "5")] * 5
        lifter.button("Finish", exact=True).first.tap()
    page.context.set_offline(False)
    page.wait_for_function(NOTHING_WAITS)
    assert "65 kg × 5, 5" in gym.run("programme", "--user", lifter.name).stdout


@pytest.mark.sweep
def test_a_name_opens_its_picture_steps_and_history_without_the_server(gym, new_phone):
    lifter = Lifter(gym, page := new_phone())
    page.evaluate(PICTURE_IS_KEPT, "/barbell-bench-press/picture.svg")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)
    lifter.repeat()
    page.get_by_role("link", name="Barbell Bench Press").tap()
    sheet = page.get_by_role("dialog", name="Barbell Bench Press")
    expect(sheet.locator("img")).not_to_have_js_property("naturalWidth", 0)
    expect(sheet.locator("ol li")).to_have_count(4)
    expect(sheet.get_by_text("The usual mistake")).to_be_visible()
    expect(sheet.get_by_text("100 kg × 5, 4")).to_be_visible()
    page.go_back()
    expect(sheet).to_be_hidden()
    assert lifter.tap()


@pytest.mark.sweep
def test_the_service_worker_keeps_every_script_that_a_page_loads(gym, new_phone):
    page = Lifter(gym, new_phone()).page
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    scripts = [url for url in loaded if "/static/" in url and url.endswith(".js")]
    assert len(scripts) > 10
    assert [
        u for u in scripts if not page.evaluate("(u) => caches.match(u).then(Boolean)", u)
    ] == []


def test_an_offline_start_asks_for_what_the_page_showed_though_the_kit_is_older(gym, new_phone):
    lifter = Lifter(gym, new_phone())
    page = lifter.page
    page.route("**/offline/kit/", lambda route: route.abort())
    gym.run("programme", "--user", lifter.name, "--start", "gzclp", "--weight", "back-squat=65")
    page.reload()
    page.context.set_offline(True)
    lifter.button("Start", exact=True).tap()
    assert lifter.tap(5) == [("65", "3")] * 5


@pytest.mark.sweep
@pytest.mark.parametrize("is_offline", [False, True])
def test_finish_asks_about_typed_figures_and_resume_brings_them_back(gym, new_phone, is_offline):
    lifter = Lifter(gym, page := new_phone()).repeat()
    logged, rows = lifter.tap(), page.locator("form.set").count()
    lifter.expect_rows("done", 1)
    page.context.set_offline(is_offline)
    lifter.row(1).get_by_label("Reps", exact=True).fill("13")
    with page.expect_event("dialog") as question:
        page.once("dialog", lambda dialog: dialog.dismiss())
        lifter.button("Finish", exact=True).tap()
    assert "set 2 of Barbell Bench Press" in question.value.message
    page.once("dialog", lambda dialog: dialog.accept())
    lifter.button("Finish", exact=True).tap()
    lifter.button("Resume").tap()
    expect(lifter.row(1).get_by_label("Reps", exact=True)).to_have_value("13")

    page.context.set_offline(True)
    page.goto(gym.url)
    expect(page.locator("form.set")).to_have_count(rows)
    logged += lifter.tap()
    page.context.set_offline(False)
    assert workouts_of(lifter) == [logged]


@pytest.mark.sweep
def test_offline_today_moves_on_from_a_finished_workout_and_notices_the_signal(gym, new_phone):
    lifter = Lifter(gym, page := new_phone())
    lifter.button("Start", exact=True).tap()
    expect(page.locator("form.set[data-name]").first).to_be_visible()
    start_again = lifter.button(f"Start {page.locator('h1').inner_text()}", exact=True)
    page.wait_for_function("() => !localStorage.getItem(`kit-outdated:${localStorage.athlete}`)")
    page.context.set_offline(True)
    lifter.row(0).get_by_label("Weight,").fill("20")
    lifter.tap()
    lifter.button("Finish", exact=True).tap()
    expect(lifter.button("Repeat last workout")).to_be_visible()
    expect(start_again).to_have_count(0)
    expect(page.locator("nav [aria-current]")).to_have_text("Today")

    for name in ("Log", "Week"):
        page.get_by_role("link", name=name, exact=True).tap()
        expect(page.get_by_role("heading", name=f"{name} needs the server")).to_be_visible()
    page.get_by_role("link", name="Train offline").tap()
    expect(page.get_by_text("Offline. This advice")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("Offline. This advice")).to_be_hidden()
    page.get_by_role("link", name="Summary").tap()
    expect(page).to_have_url(re.compile("/summary/$"))


@pytest.mark.sweep
def test_a_kit_that_an_earlier_release_left_still_works(gym, new_phone):
    lifter = Lifter(gym, page := new_phone())
    page.evaluate(RELEASED_KIT)
    page.route("**/offline/kit/", lambda route: route.abort())
    page.context.set_offline(True)
    page.reload()
    lifter.button("Start empty").tap()
    lifter.add("back sq", "Back Squat")
    assert lifter.tap()[0][0] == "20"


@pytest.mark.sweep
@pytest.mark.parametrize("signal", ["online", "offline", "offline over plain HTTP"])
def test_a_double_tap_starts_one_workout_before_today_has_loaded_the_logger(gym, new_phone, signal):
    url = gym.url.replace("127.0.0.1", "gym.test") if "plain" in signal else gym.url
    lifter = Lifter(gym, page := new_phone(has_a_thumb=True), url)
    page.add_init_script(NEVER_IDLE)
    page.reload()
    page.context.set_offline(signal != "online")
    assert not page.evaluate(HAS_LOGGER)
    lifter.button("Start", exact=True).dblclick()
    expect(lifter.button("Log set 1").first).to_be_visible()
    page.wait_for_timeout(500)  # or the next tap could count as part of the double one
    logged = lifter.tap()
    page.context.set_offline(False)
    assert workouts_of(lifter) == [logged]


def test_without_a_kit_start_waits_for_a_slow_server(gym, new_phone):
    lifter = Lifter(gym, page := new_phone(), gym.url.replace("127.0.0.1", "gym.test"))
    page.add_init_script(NEVER_IDLE)
    page.reload()
    page.evaluate("localStorage.removeItem(`kit-stamp:${document.body.dataset.athlete}`)")
    held = []
    page.route("**/healthz", lambda route: held.append(route))
    lifter.button("Start", exact=True).tap()
    page.wait_for_timeout(2000)
    held.pop().continue_()
    page.wait_for_url("**/workouts/*/")
