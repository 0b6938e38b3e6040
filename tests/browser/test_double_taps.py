"""A second tap on the same spot does nothing, whatever has come under the thumb by then."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.browser import Lifter, open_gym

pytestmark = [pytest.mark.slow, pytest.mark.sweep]

APART_SECONDS = 0.3
CHANGES = """() => Object.keys(localStorage).filter((key) => key.startsWith("change:")).sort()"""
OUTCOME = f"""() => [
    ({CHANGES})(),
    location.pathname,
    document.querySelector("[data-screen]")?.dataset.screen,
    document.querySelectorAll("dialog[open]").length,
    document.getElementById("undo").textContent,
    [...document.querySelectorAll("form.set input")].map((field) => field.value),
]"""
# Every kind of button that a thumb can reach: not behind a dialog, and not in a closed fold.
KINDS = """() => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const buttons = scope.querySelectorAll("[data-screen] :is(button, [data-act]), .dock button");
    window.buttons = {};
    for (const button of buttons) {
        if (!button.checkVisibility() && !button.closest("details")) continue;
        if (button.closest("[hidden]")) continue;
        const name = (button.ariaLabel ?? button.textContent).trim().replace(/[\\d.]+/g, "N");
        const state = button.closest("form.set")?.dataset.state === "planned" ? " (planned)" : "";
        window.buttons[(button.dataset.act ?? name) + state] ??= button;
    }
    return Object.keys(window.buttons);
}"""
REACH = """(kind) => {
    const button = window.buttons[kind];
    button.closest("details")?.setAttribute("open", "");
    button.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = button.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
}"""
# These lead away from the workout, or are meant to be tapped twice. Each has its own test.
OTHERS = {"Finish", "Finish workout", "swap", "N seconds less", "N seconds more"}


@pytest.fixture(scope="module")
def gym(tmp_path_factory):
    gym = open_gym(tmp_path_factory.mktemp("gym"), lifters=10)
    yield gym
    gym.kill()


@pytest.fixture(params=["online", "offline"])
def lifter(request, gym, new_phone):
    lifter = Lifter(gym, new_phone(has_a_thumb=True)).repeat()
    lifter.page.context.set_offline(request.param == "offline")
    lifter.is_offline = request.param == "offline"
    return lifter


class Thumb:
    """Its taps carry their own times, so the page can settle between two that count as quick."""

    def __init__(self, page):
        self.page, self.input = page, page.context.new_cdp_session(page)
        self.now = time.time()

    def tap(self, spot, after=60):
        self.now = max(self.now, time.time()) + after if after > 1 else self.now + after
        for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": self.now}
            self.input.send("Input.dispatchTouchEvent", event)
        self.page.wait_for_timeout(150)

    def tap_twice(self, spot, settle=lambda: None):
        """Returns what the page showed before, between and after."""
        before = self.page.evaluate(OUTCOME)
        self.tap(spot)
        settle()
        between = self.page.evaluate(OUTCOME)
        self.tap(spot, after=APART_SECONDS)
        return before, between, self.page.evaluate(OUTCOME)


def spot_of(element):
    element.scroll_into_view_if_needed()
    box = element.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def settled(lifter):
    """The server's advice may change the rows, and must not be taken for a second tap's work."""
    if not lifter.is_offline:
        lifter.page.wait_for_function(
            """() => !Object.values(localStorage).some((each) => each.includes('"waiting"'))"""
        )
        lifter.page.evaluate("fetch('/healthz').then(() => fetch('/healthz')).then(() => {})")
    lifter.page.wait_for_timeout(200)


def test_every_button_of_the_logger_acts_once(lifter):
    page, thumb, pressed = lifter.page, Thumb(lifter.page), set()
    while left := [kind for kind in page.evaluate(KINDS) if kind not in pressed | OTHERS]:
        # What is in the dock comes and goes, and what takes something away comes last.
        kind = min(left, key=lambda k: (k not in ("Undo", "Skip"), k.startswith(("Del", "remove"))))
        pressed.add(kind)
        _, between, after = thumb.tap_twice(page.evaluate(REACH, kind), lambda: settled(lifter))
        assert after == between, kind
        page.keyboard.press("Escape")
    assert pressed >= {"Log set N (planned)", "Log N reps (planned)", "Delete", "Undo", "Skip"}
    assert pressed >= {"add", "add-set", "about", "remove", "up", "down", "superset", "warm-up"}


def test_a_picker_result_is_added_once_and_finish_only_finishes(lifter):
    page, thumb = lifter.page, Thumb(lifter.page)
    thumb.tap(spot_of(lifter.button("Log set 1").first))
    thumb.tap(spot_of(page.get_by_role("link", name="Add exercise")))
    result = spot_of(page.locator("dialog.picker li button").nth(3))
    before, between, after = thumb.tap_twice(result, lambda: settled(lifter))
    assert (len(between[0]), after) == (len(before[0]) + 1, between)

    finished = page.locator("[data-screen=starts]" if lifter.is_offline else ".figures")
    finish = spot_of(lifter.button("Finish", exact=True))
    _, between, after = thumb.tap_twice(finish, lambda: (finished.wait_for(), settled(lifter)))
    assert after == between


def test_quick_taps_that_are_meant_all_count(lifter):
    page, thumb = lifter.page, Thumb(lifter.page)
    thumb.tap(spot_of(page.locator(".set.next [data-chips=weight] button").last))
    weight = lifter.row(0).get_by_label("Weight,").input_value()
    thumb.tap(spot_of(page.locator(".set.next [data-chips=work] button").last), after=0.2)
    expect(lifter.row(0)).not_to_have_attribute("data-state", "planned")
    expect(lifter.row(0).get_by_label("Weight,")).to_have_value(weight)

    deadline = """() => JSON.parse(
        Object.entries(localStorage).find(([key]) => key.startsWith("rest:"))[1]).deadline"""
    before = page.evaluate(deadline)
    thumb.tap_twice(spot_of(lifter.button("15 seconds more")))
    assert page.evaluate(deadline) == before + 30_000


def test_the_guard_holds_across_a_page_load(gym, new_phone):
    page = Lifter(gym, new_phone(has_a_thumb=True)).page
    thumb = Thumb(page)
    page.goto(f"{gym.url}/gyms/")
    add = spot_of(page.get_by_role("button", name="Add gym"))
    thumb.tap(add)
    page.wait_for_url("**/gyms/*/")
    page.evaluate("document.addEventListener('click', () => { window.wasClicked = true; })")
    thumb.tap(add, after=APART_SECONDS)
    assert not page.evaluate("window.wasClicked")
