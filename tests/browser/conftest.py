import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import PHONE
from tests.support.installation import prepared_installation

# A name for this machine that is not localhost, which browsers trust as they do HTTPS.
PLAIN_HTTP_HOST = ["--host-resolver-rules=MAP gym.test 127.0.0.1", "--no-proxy-server"]
# Chromium would load the address bar's pop-ups and a spare renderer for every new phone. This
# switch replaces Playwright's own, so the second line repeats those of its features that matter.
UNUSED_FEATURES = """
WebUIOmniboxPopup WebUIOmniboxAimPopup SpareRendererForSitePerProcess
HttpsUpgrades HttpsFirstBalancedModeAutoEnable PaintHolding AvoidUnnecessaryBeforeUnloadCheckSync
"""
LEAN = ["--disable-gpu", f"--disable-features={','.join(UNUSED_FEATURES.split())}"]
FORGET_THE_LAST_TAP = """
addEventListener("pointerdown", () => sessionStorage.removeItem("tap"), { capture: true });
"""

expect.set_options(timeout=15_000)


# Not for the whole session: Django refuses database calls while Playwright's event loop runs.
@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[*PLAIN_HTTP_HOST, *LEAN])


@pytest.fixture
def new_phone(browser):
    """Opens a page on a new phone. A script error or a CSP violation fails the test.

    A test taps faster than any thumb, so its taps count as far apart unless it `has_a_thumb`.
    """
    contexts, faults = [], []

    def open_page(has_a_thumb=False, **options):
        contexts.append(browser.new_context(**PHONE | options))
        contexts[-1].set_default_timeout(15_000)
        if not has_a_thumb:
            contexts[-1].add_init_script(FORGET_THE_LAST_TAP)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def installation(tmp_path):
    installation = prepared_installation(tmp_path)
    yield installation
    installation.kill()
