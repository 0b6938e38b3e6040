import re

import pytest
from playwright.sync_api import expect

from tests.support.factories import PASSWORD

pytestmark = [pytest.mark.slow, pytest.mark.sweep]

MOST_TABS = 80


def tab_to(target, key="Tab"):
    """Moves the focus as only a keyboard can, and checks that one could see where it is."""
    expect(target).to_be_visible()
    element = target.element_handle()
    for _ in range(MOST_TABS):
        if element.evaluate("element => element === document.activeElement"):
            assert element.evaluate(
                """element => {
                    const style = getComputedStyle(element);
                    return style.outlineStyle !== "none" || style.stroke.startsWith("rgb(");
                }"""
            )
            return target.page.keyboard
        target.page.keyboard.press(key)
    raise AssertionError(f"{MOST_TABS} presses of {key} did not reach {target}")


def test_the_main_job_by_keyboard_alone(installation, new_phone):
    installation.run("add_user", "ada")
    page = new_phone(is_mobile=False, has_touch=False)
    page.goto(installation.start("--workers", "1").url)
    tab_to(page.get_by_label("Username")).type("ada")
    tab_to(page.get_by_label("Password")).type(f"{PASSWORD}\n")

    pull = page.get_by_role("link", name="Pull", exact=True)
    tab_to(pull).press("Enter")
    expect(pull).to_have_attribute("aria-current", "true")
    expect(pull).to_be_focused()

    tab_to(page.get_by_role("link", name=re.compile("^Pecs, ")), "Shift+Tab").press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Pecs")
    card = page.locator("article").first
    name = card.get_by_role("heading").first.inner_text()
    tab_to(card.locator("summary").first).press("Enter")
    expect(card.get_by_role("button", name="Log set")).to_be_visible()
    tab_to(card.get_by_role("button", name=f"Start {name}")).press("Enter")

    row = page.locator("form.set").first
    tab_to(row.get_by_label("Weight, ")).type("60")
    tab_to(row.get_by_label("Reps", exact=True)).type("8\n")
    expect(row).to_have_attribute("data-state", "saved")
    expect(row.get_by_label("Reps", exact=True)).to_be_focused()

    tab_to(page.get_by_role("link", name="Add exercise")).press("Enter")
    tab_to(page.get_by_role("button", name=re.compile("^Back Squat"))).press("Enter")
    options = page.get_by_label("Options for Back Squat")
    move_up = page.get_by_role("button", name="Move up")
    tab_to(options).press("Enter")
    tab_to(move_up).press("Escape")
    expect(move_up).to_be_hidden()
    expect(options).to_be_focused()
    page.keyboard.press("Enter")
    tab_to(move_up).press("Enter")
    expect(page.locator(".entry h2")).to_have_text(["Back Squat", name])
    expect(options).to_be_focused()

    tab_to(page.get_by_role("button", name="Finish workout")).press("Enter")
    expect(page.locator(".figures")).to_contain_text("480 kg")
