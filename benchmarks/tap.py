"""Times a slow phone: until it can tap Start, and from a tap until the set shows as logged.

`python -m benchmarks.tap` needs Chromium and the dev requirements. `--beside COMMIT` runs that
commit too, in turns with the checkout.
"""

import argparse
import re
import shutil
from collections import defaultdict
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.beside import print_table
from benchmarks.history import DAYS, add_athlete
from benchmarks.phone import PLANNED_SETS, Phone
from benchmarks.rig import PASSWORD, data_folders, serving
from benchmarks.slow_link import slow_link

USER, HISTORY_SETS = "ada", 20_000
CPU_SLOWDOWN, WORKOUTS, VISITS = 4, 2, 11
SETTLE_MS = 15_000  # for a first visit to fetch what it keeps
REST_MS = 700  # for the requests that follow a set, and longer than a double tap

# From the finger leaving the glass to the end of the first frame that shows one more logged set.
# A message posted from an animation frame arrives once that frame is painted.
WATCH_NEXT_TAP = """() => {
    const logged = () => [...document.querySelectorAll("button[aria-label]")]
        .filter((button) => / (waiting|done)$/.test(button.ariaLabel)).length;
    const before = logged();
    window.tapMs = new Promise((resolve) => addEventListener("pointerup", ({timeStamp}) => {
        const {port1, port2} = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        const look = () => logged() > before ? port2.postMessage("") : requestAnimationFrame(look);
        requestAnimationFrame(look);
        setTimeout(resolve, 5000, null);
    }, {once: true, capture: true}));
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


def time_a_tap(page: Page) -> float:
    button = page.get_by_role("button", name=re.compile(r"^Log set \d")).first
    button.evaluate("(button) => button.scrollIntoView({block: 'center'})")
    page.wait_for_timeout(REST_MS)
    page.evaluate(WATCH_NEXT_TAP)
    button.tap()
    ms: float | None = page.evaluate("tapMs")
    if ms is None:
        raise RuntimeError("The set never showed as logged.")
    return ms


def time_a_workout(page: Page, url: str) -> list[float]:
    workout = Phone(url, USER, PASSWORD).start_workout(*DAYS[0])
    page.goto(workout.page, wait_until="networkidle")
    return [time_a_tap(page) for _ in range(len(workout.entries) * PLANNED_SETS)]


def time_a_return(page: Page) -> float:
    page.goto("/", wait_until="networkidle")
    page.get_by_role("button", name="Start", exact=True).wait_for()
    ms: float = page.evaluate(READY_MS)
    return ms


def slow_phone(browser: Browser, url: str) -> Page:
    page = browser.new_page(
        base_url=url, viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True
    )
    log_in(page)
    page.wait_for_timeout(SETTLE_MS)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    page.goto("about:blank")
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", metavar="COMMIT")
    beside = parser.parse_args().beside
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        raise SystemExit("Chromium is not installed.")
    returns, taps = defaultdict[str, list[float]](list), defaultdict[str, list[float]](list)
    with data_folders(beside) as folders, ExitStack() as stack, sync_playwright() as playwright:
        browser, urls, pages = playwright.chromium.launch(executable_path=chromium), {}, {}
        for name, folder in folders.items():
            add_athlete(folder, USER, HISTORY_SETS)
            _, urls[name] = stack.enter_context(serving(folder))
            pages[name] = slow_phone(browser, stack.enter_context(slow_link(urls[name])))
        for name in list(pages) * VISITS:
            returns[name].append(time_a_return(pages[name]))
            pages[name].goto("about:blank")
        for name in list(pages) * WORKOUTS:
            taps[name] += time_a_workout(pages[name], urls[name])
            pages[name].goto("about:blank")
    times = {
        "Start can be tapped on a return visit, ms": returns,
        "A tap shows as logged, ms": taps,
    }
    print_table({case: {n: median(ms[n]) for n in ms} for case, ms in times.items()})


if __name__ == "__main__":
    main()
