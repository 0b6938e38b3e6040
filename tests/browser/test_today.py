import pytest
from playwright.sync_api import expect

from tests.support.browser import log_in

pytestmark = [pytest.mark.slow, pytest.mark.sweep]

MOST_PIXELS = 2200


def test_today_is_short_on_a_phone_and_one_screen_on_a_desktop(installation, new_phone):
    installation.run("add_user", "ada")
    page = log_in(new_phone(), installation.start("--workers", "1").url, "ada")
    page.get_by_role("button", name="Try a sample history").click()
    expect(page.get_by_text("This is a sample history")).to_be_visible()
    assert page.locator("article").count() >= 10
    assert page.evaluate("document.documentElement.scrollHeight") <= MOST_PIXELS

    page.set_viewport_size({"width": 1280, "height": 800})
    for part in ("#workout", ".recovery", "article >> nth=1"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
