"""Every page in the URL map, on a phone: accessible, within its CSP, and not too wide."""

import json
import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from tests.support.browser import log_in
from tests.support.installation import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.sweep]

# As long as a gym's name may be, and with a word that has nowhere to break.
NAME = "Single-arm landmine Schulterdrückenmaschinenübung (paused)"
FURNISH = f"""
import json
from tests.support.pages import addresses, furnish
from training.athletes.models import Athlete
print(json.dumps(addresses(furnish(Athlete.objects.get(), {NAME!r}), {NAME!r})))
"""
LIBRARY = ["/admin/library/exercise/", "/admin/library/exercise/1/change/"]
AXE = """async (options) => (await axe.run({...options, resultTypes: ["violations"]})).violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .map(({id, nodes}) => `${id}: ${nodes[0].html}`)"""
# One of each kind: the rest repeat its markup, and axe's time grows with the page.
OPEN_FOLDS = """() => {
    const kindOf = (fold) => `${fold.parentElement.className} ${fold.nextElementSibling?.tagName}`;
    const kinds = Map.groupBy(document.querySelectorAll("details:not(.more)"), kindOf);
    for (const [first] of kinds.values()) first.open = true;
    document.querySelector("details.more")?.setAttribute("open", "");
    return new Promise((resolve) => setTimeout(resolve));
}"""
SPILLING = """() => [...document.querySelectorAll(".card table")]
    .filter((table) => table.offsetWidth > table.parentElement.clientWidth
        - 2 * parseFloat(getComputedStyle(table.parentElement).paddingLeft) + 1)
    .map((table) => `a table is wider than its card: ${table.outerHTML.slice(0, 80)}`)"""

# As the browser's setting does, this doubles every size that is given in rem.
SET_TEXT_SIZE = "(size) => { document.documentElement.style.fontSize = size; }"
STICKING_OUT = """() => {
    const {clientWidth, scrollWidth} = document.documentElement;
    if (scrollWidth <= clientWidth) return [];
    const isOut = (each) => each.getBoundingClientRect().right > clientWidth + 0.5;
    const out = [...document.querySelectorAll("main *")]
        .filter((each) => each.checkVisibility() && isOut(each) && !isOut(each.parentElement));
    const tags = out.slice(0, 3).map((each) => each.outerHTML.replace(/\\s+/g, " ").slice(0, 120));
    return [`${scrollWidth} px wide: ${tags.join(" and ")}`];
}"""


def settle(page):
    page.wait_for_function("() => !document.querySelector('.htmx-request')")


def faults_of(page):
    settle(page)
    page.evaluate(OPEN_FOLDS)
    settle(page)
    yield from page.evaluate(STICKING_OUT)
    yield from page.evaluate(SPILLING)
    page.evaluate(AXE_SCRIPT)
    yield from page.evaluate(AXE, {})
    page.emulate_media(color_scheme="dark")
    yield from (f"dark {fault}" for fault in page.evaluate(AXE, {"runOnly": ["color-contrast"]}))
    page.emulate_media(color_scheme="light")
    page.evaluate(SET_TEXT_SIZE, "200%")
    yield from (f"at 200% text, {fault}" for fault in page.evaluate(STICKING_OUT))


def is_page(response):
    """Not a redirect, a download, a partial or a route that only takes a POST."""
    return response.status in (200, 422) and response.text().lstrip().startswith("<!DOCTYPE")


def test_every_page(installation, new_phone):
    installation.environment["PYTHONPATH"] = str(ROOT)
    site, page = installation.start("--workers", "1").url, new_phone()
    page.goto(re.search(r"http://\S+/welcome/\S+", installation.output)[0])
    faults = [f"/welcome/ {fault}" for fault in faults_of(page)]

    installation.run("add_user", "ada", "--admin")
    urls = json.loads(installation.run("shell", "--no-imports", "--command", FURNISH).stdout)
    log_in(page, site, "ada")
    pages = [url for url in urls if is_page(page.request.get(site + url, max_redirects=0))]
    assert {"/", "/login/", "/plan/", "/progress/", *urls[-3:]} <= set(pages)
    for url in [*pages, "/no-such-page/"]:
        page.goto(site + url)
        faults += [f"{url} {fault}" for fault in faults_of(page)]
    assert not faults, "\n".join(faults)

    # The admin's markup is Django's, so it answers only for the CSP, which `new_phone` watches.
    for url in LIBRARY:
        assert page.goto(site + url).ok
