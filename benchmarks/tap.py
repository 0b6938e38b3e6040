"""Times a slow phone: until it can tap Start, and from a tap until the set shows as logged.

`python -m benchmarks.tap` needs Chromium and the dev requirements.
"""

import re
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from benchmarks.history import DAYS, write_history
from benchmarks.phone import PLANNED_SETS, Phone
from benchmarks.rig import PASSWORD, run, serving
from benchmarks.slow_link import slow_link

USER, HISTORY_SETS = "ada", 20_000
CPU_SLOWDOWN, TARGET_MS = 4, 50
WORKOUTS, VISITS, START_TARGET_MS = 2, 11, 500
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
    page.goto("about:blank")
    page.goto("/", wait_until="networkidle")
    page.get_by_role("button", name="Start", exact=True).wait_for()
    ms: float = page.evaluate(READY_MS)
    return ms


def time_all(url: str, slow_url: str) -> tuple[list[float], list[float]]:
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        raise SystemExit("Chromium is not installed.")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(
            base_url=slow_url,
            viewport={"width": 390, "height": 844},
            has_touch=True,
            is_mobile=True,
        )
        log_in(page)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        page.wait_for_timeout(SETTLE_MS)
        returns = [time_a_return(page) for _ in range(VISITS)]
        return returns, [ms for _ in range(WORKOUTS) for ms in time_a_workout(page, url)]


def main() -> None:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        run(folder, "add_user", USER)
        run(folder, "import_log", write_history(folder / "log.csv", HISTORY_SETS), "--user", USER)
        with serving(folder) as (_, url), slow_link(url) as slow_url:
            returns, taps = time_all(url, slow_url)
    print("| Measure | Median | Slowest | Target |\n|---|---|---|---|")
    for name, times, target in (
        (f"Start can be tapped, {len(returns)} return visits", returns, START_TARGET_MS),
        (f"A tap shows as logged, {len(taps)} taps", taps, TARGET_MS),
    ):
        verdict = "met" if median(times) <= target else "MISSED"
        print(f"| {name} | {median(times):.0f} ms | {max(times):.0f} ms | {target} ms: {verdict} |")


if __name__ == "__main__":
    main()
