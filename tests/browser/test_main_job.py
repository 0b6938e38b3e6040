import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from recommendations.views.card_lists import CARDS_PER_PAGE
from tests.support.browser import log_in
from tests.support.factories import PASSWORD

pytestmark = pytest.mark.slow


def strong_export(path):
    now = datetime.now(ZoneInfo("Asia/Kolkata"))
    lines = ["Date,Workout Name,Duration,Exercise Name,Set Order,Weight (kg),Reps"]
    for days in (20, 10, 3):
        start = f"{now - timedelta(days):%Y-%m-%d %H:%M:%S}"
        for name in ("Bench Press (Barbell)", "Bent Over Row (Barbell)", "Glorp"):
            lines += [f"{start},Upper,1h,{name},{number},80,8" for number in (1, 2, 3)]
    path.write_text("\n".join(lines) + "\n")
    return path


def test_from_the_first_start_to_a_set_that_changes_a_badge(installation, new_phone):
    link = re.search(r"http://\S+/welcome/\S+", installation.start().output)[0]
    page = new_phone(timezone_id="Asia/Kolkata")
    page.goto(link)
    expect(page.get_by_label("Time zone")).to_have_value(re.compile("Kolkata|Calcutta"))
    page.get_by_label("Username").fill("ada")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("Body weight").fill("82,5")
    page.get_by_role("button", name="Start").click()

    page.get_by_role("link", name="Import your history").click()
    page.set_input_files("[name=file]", strong_export(installation.folder / "strong.csv"))
    page.locator("form:has([name=file]) button").click()
    page.get_by_role("button", name="Import 3 workouts").click()
    expect(page.get_by_text("1 exercise to review, not counted")).to_contain_text("Glorp")
    expect(page.locator("#your-lifts h3")).to_have_count(4)

    page.evaluate("window.notReloaded = true")
    page.get_by_role("link", name="Pull", exact=True).click()
    expect(page.locator("#your-lifts h3")).to_contain_text(["Barbell Row"])
    expect(page).to_have_url(f"{installation.url}/?category=pull")
    assert page.evaluate("window.notReloaded")

    page.get_by_role("link", name=re.compile("^Pecs, ")).press("Enter")
    expect(page.get_by_role("row", name="Barbell Bench Press")).to_contain_text("3 sets")
    page.get_by_role("link", name="Isolation").click()
    expect(page.locator("article h3").first).to_contain_text(re.compile("Fly|Crossover|Pec Deck"))
    page.go_back()
    expect(page.get_by_role("link", name="All", exact=True)).to_have_attribute(
        "aria-current", "true"
    )
    page.goto(f"{installation.url}/?category=pull")

    page.evaluate("window.notReloaded = true")
    card = page.locator("#your-lifts article", has=page.get_by_text("Barbell Row", exact=True))
    expect(card.locator(".badge")).to_contain_text("Low risk")
    card.locator(".badge").tap()
    expect(card.get_by_role("tooltip")).to_have_text("Low risk of tiring other muscles")
    card.locator("summary").first.click()
    card.get_by_label("Weight in kg").fill("200")
    card.get_by_label("Reps").fill("80")
    card.get_by_role("button", name="Log set").click()
    expect(card.locator(".badge")).to_contain_text(re.compile("(Medium|High) risk"))
    expect(card.get_by_role("button", name="Log set")).to_be_visible()
    expect(page.locator(".body-map .red").first).to_be_attached()
    expect(page.get_by_role("link", name="Resume")).to_be_visible()
    expect(page).to_have_url(f"{installation.url}/?category=pull")

    page.goto(link)
    expect(page).to_have_url(f"{installation.url}/")


@pytest.mark.sweep
def test_switching_gym_refreshes_the_cards_and_keeps_the_filter(installation, new_phone):
    installation.run("add_user", "ada")
    page = log_in(new_phone(), installation.start().url, "ada")
    page.goto(f"{installation.url}/gyms/")
    page.get_by_label("Bodyweight").check()
    page.get_by_role("button", name="Add gym").click()
    page.goto(f"{installation.url}/?category=push")
    expect(page.locator("#your-lifts h3").first).to_have_text("Barbell Bench Press")
    page.evaluate("window.notReloaded = true")
    page.get_by_label("Current gym").select_option(label="Bodyweight")
    expect(page.locator("#your-lifts h3").first).to_have_text("Push-Up")
    assert page.evaluate("window.notReloaded")
    expect(page).to_have_url(f"{installation.url}/?category=push")


@pytest.mark.sweep
def test_start_is_on_the_first_screen_and_a_card_far_down_survives_a_set(installation, new_phone):
    installation.run("add_user", "ada")
    installation.run("import_log", strong_export(installation.folder / "log.csv"), "--user", "ada")
    page = log_in(new_phone(), installation.start("--workers", "1").url, "ada")
    expect(page.get_by_role("heading", level=1)).to_have_text("Upper")
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Show more").click()
    name = page.locator("#ranked h3").nth(CARDS_PER_PAGE + 2).inner_text()
    card = page.locator("#ranked article").nth(CARDS_PER_PAGE + 2)
    card.locator("summary").first.click()
    card.get_by_label("Weight in kg").fill("20")
    card.get_by_label(re.compile("Reps|Seconds")).fill("10")
    with page.expect_response(re.compile("shown=")):
        card.get_by_role("button", name="Log set").click()
    page.wait_for_function("() => !document.querySelector('.htmx-request')")
    expect(card.locator("h3")).to_have_text(name)
    expect(card.get_by_role("button", name="Log set")).to_be_in_viewport()


SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => { window.shared = [file.name, await file.text()]; };
"""


@pytest.mark.sweep
def test_a_download_goes_to_the_share_sheet_where_there_is_one(installation, new_phone):
    installation.run("add_user", "ada")
    page = new_phone()
    page.add_init_script(SHARE_SHEET)
    log_in(page, site := installation.start("--workers", "1").url, "ada").goto(f"{site}/import/")
    page.get_by_role("link", name="Download CSV").tap()
    expect(page.get_by_text("Your file is ready")).to_be_visible()
    name, text = page.evaluate(
        "new Promise((done) => setInterval(() => window.shared && done(shared)))"
    )
    assert (name[-4:], text[:10]) == (".csv", "started_at")
