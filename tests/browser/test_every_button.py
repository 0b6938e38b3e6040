"""One of each kind of button on every page: no press ends in a script's error or the server's."""

import json
import re

import pytest

from tests.support.browser import log_in
from tests.support.buttons import Presser
from tests.support.databases import shell, used_installation
from tests.support.installation import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.sweep]

FURNISH = """
import json
from tests.support.pages import addresses, furnish
from training.athletes.models import Athlete
print(json.dumps(addresses(furnish(Athlete.objects.get(username="cy"), "Mine"), "Mine")))
"""
HAS_BUTTONS = re.compile(r"<main.*(<button|hx-get).*</main>", re.DOTALL)
# So that the test cannot pass by finding nothing: each needs a fold, a press or a state of its own.
WELL_HIDDEN = {"Hide", "Undo", "Cancel", "Skip", "Repeat", "Try"}


@pytest.fixture
def installation(tmp_path):
    """On SQLite, which can be put back between presses."""
    installation = used_installation(tmp_path, PYTHONPATH=str(ROOT))
    yield installation
    installation.kill()


def has_buttons(response):
    is_html = response.status in (200, 422) and "html" in response.headers["content-type"]
    return is_html and HAS_BUTTONS.search(response.text())


def test_every_button(installation, new_phone):
    installation.run("add_user", "cy", "--admin")
    site = installation.start("--workers", "1").url
    page = log_in(new_phone(service_workers="block"), site, "cy")
    presser = Presser(installation, page)
    presser.press_all(["/"])  # with an empty log

    urls = json.loads(shell(installation, FURNISH))
    presser.press_all(
        [url for url in urls if has_buttons(page.request.get(site + url, max_redirects=0))]
    )

    page.goto(site + next(url for url in urls if re.fullmatch(r"/workouts/\d+/", url)))
    page.get_by_role("button", name="Finish", exact=True).tap()
    page.wait_for_url("**/summary/")
    presser.press_all(["/", "/log/"])  # with no workout open
    assert not presser.faults, "\n".join(presser.faults)
    assert set(" ".join(presser.pressed).split()) >= WELL_HIDDEN
