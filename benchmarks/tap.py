"""Times a slow phone: until it can tap Start, and from a tap until the set shows as logged.

`python -m benchmarks.tap` needs Chromium and the dev requirements. `--beside COMMIT` runs that
commit too, in turns with the checkout.
"""

import argparse
import re
import shutil
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.beside import print_table
from benchmarks.history import DAYS, add_athlete
from benchmarks.phone import PLANNED_SETS, Phone
from benchmarks.rig import PASSWORD, data_folders, serving
from benchmarks.slow_link import slow_link

USER, HISTORY_SETS = "ada", 20_000
CPU_SLOWDOWN, WORKOUTS, VISITS = 4, 2, 21
SETTLE_MS = 15_000  # for a first visit to fetch what it keeps
REST_MS = 700  # for the last turn's work to end, and longer than a double tap

BRING_TO_THE_MIDDLE = """(button) => {
    button.scrollIntoView({block: "center"});
    const {x, y, width, height} = button.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""

# From the finger leaving the glass to the end of the first frame that shows one more logged set,
# and to the end of the first in which the row to do next is no longer a logged one.
# An urgent task that is posted from an animation frame is the first to run after its painting.
WATCH_NEXT_TAP = """() => {
    const logged = (scope) => document.querySelectorAll(
        `${scope} button:is([aria-label$=" waiting"], [aria-label$=" done"])`).length;
    const before = logged(".set");
    const isLogged = () => logged(".set") > before;
    const hasMovedOn = () => isLogged() && !logged(".set.next");
    const msUntil = (holds, since) => new Promise((resolve) => {
        const stop = () => resolve(performance.now() - since);
        const look = () => holds()
            ? scheduler.postTask(stop, {priority: "user-blocking"}) : requestAnimationFrame(look);
        requestAnimationFrame(look);
    });
    window.tapMs = new Promise((resolve) => {
        addEventListener("pointerup", ({timeStamp}) => {
            const times = [isLogged, hasMovedOn].map((holds) => msUntil(holds, timeStamp));
            Promise.all(times).then(resolve);
        }, {once: true, capture: true});
        setTimeout(resolve, 10000, null);
    });
}"""

# Start is on screen, and the scripts that a tap on it runs have been loaded.
READY_MS = """() => {
    const [{domContentLoadedEventEnd}] = performance.getEntriesByType("navigation");
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    return Math.max(domContentLoadedEventEnd, paint.startTime);
}"""


def log_in(page: Page) -> None:
    page.goto("/login/")
    page.get_by_label("Username").fill(USER)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url("/")


@contextmanager
def slowed(page: Page) -> Iterator[None]:
    """Only for the page's own turn, because the throttle keeps a core busy even while it idles."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    page.wait_for_timeout(REST_MS)
    yield
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    devtools.detach()


def time_a_tap(page: Page) -> list[float]:
    button = page.get_by_role("button", name=re.compile(r"^Log set \d")).first
    x, y = button.evaluate(BRING_TO_THE_MIDDLE)
    page.evaluate(WATCH_NEXT_TAP)
    with slowed(page):
        # Playwright's own checks and questions run in the page, so none is made during the tap.
        page.touchscreen.tap(x, y)
        page.wait_for_timeout(REST_MS)
        times: list[float] | None = page.evaluate("tapMs")
    if times is None:
        raise RuntimeError("The set never showed as logged.")
    return times


def time_a_return(page: Page) -> float:
    page.goto("about:blank")
    with slowed(page):
        page.goto("/", wait_until="networkidle")
    page.get_by_role("button", name="Start", exact=True).wait_for()
    ms: float = page.evaluate(READY_MS)
    return ms


def returning_phone(browser: Browser, url: str) -> Page:
    page = browser.new_page(
        base_url=url, viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True
    )
    log_in(page)
    page.wait_for_timeout(SETTLE_MS)
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", metavar="COMMIT")
    beside = parser.parse_args().beside
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        raise SystemExit("Chromium is not installed.")
    returns, logged, moved_on = (defaultdict[str, list[float]](list) for _ in range(3))
    with data_folders(beside) as folders, ExitStack() as stack, sync_playwright() as playwright:
        browser, urls, pages = playwright.chromium.launch(executable_path=chromium), {}, {}
        for name, folder in folders.items():
            add_athlete(folder, USER, HISTORY_SETS)
            _, urls[name] = stack.enter_context(serving(folder))
            pages[name] = returning_phone(browser, stack.enter_context(slow_link(urls[name])))
        for name in list(pages) * VISITS:
            returns[name].append(time_a_return(pages[name]))
        for _ in range(WORKOUTS):
            for name, page in pages.items():
                workout = Phone(urls[name], USER, PASSWORD).start_workout(*DAYS[0])
                page.goto(workout.page, wait_until="networkidle")
            for name in list(pages) * len(DAYS[0]) * PLANNED_SETS:
                logged_ms, moved_on_ms = time_a_tap(pages[name])
                logged[name].append(logged_ms)
                moved_on[name].append(moved_on_ms)
    times = {
        "Start can be tapped on a return visit, ms": returns,
        "A tap shows as logged, ms": logged,
        "The next set is offered, ms": moved_on,
    }
    print_table({case: {n: median(ms[n]) for n in ms} for case, ms in times.items()})


if __name__ == "__main__":
    main()
