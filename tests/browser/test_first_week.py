import re

import pytest
from playwright.sync_api import expect

from tests.support.factories import PASSWORD

pytestmark = pytest.mark.slow


def test_without_scripts_a_newcomer_gets_a_week_and_changes_it(installation, new_phone):
    link = re.search(r"http://\S+/welcome/\S+", installation.start().output)[0]
    page = new_phone(java_script_enabled=False)
    page.goto(link)
    page.get_by_label("Username").fill("ada")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("Body weight").fill("70")
    page.get_by_role("button", name="Start").click()
    page.get_by_role("link", name="Start fresh").click()
    page.get_by_role("button", name="Next").click()
    page.get_by_label("Strength").check()
    page.get_by_role("button", name="Show my workout").click()
    expect(page.get_by_text("Your week is")).to_be_visible()

    page.goto(f"{installation.url}/week/build/")
    expect(page.get_by_label("Strength")).to_be_checked()
    page.get_by_role("button", name="Show the week").click()
    row = page.locator("#day-1-1")
    row.get_by_text("Swap").click()
    other = row.get_by_role("link").first.inner_text()
    row.get_by_role("link").first.click()
    expect(row.locator("summary")).to_contain_text(other)
    page.get_by_role("button", name="Save this week").click()
    expect(page.locator("#workout")).to_contain_text(other)
