import json
import re
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser

import pytest

from benchmarks.phone import Phone
from tests.support.databases import used_installation
from tests.support.factories import PASSWORD
from tests.support.installation import POSTGRESQL, Installation

pytestmark = [pytest.mark.slow, pytest.mark.sweep]


class FormValues(HTMLParser):
    """A page's fields as they stand, with one value for each name."""

    def __init__(self, page):
        super().__init__()
        self.values = {}
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        field = dict(attributes)
        if tag == "select":
            self.select = field["name"]
        elif tag == "option" and "selected" in field:
            self.values[self.select] = field["value"]
        elif tag == "input" and "name" in field and field.get("type") != "submit":
            self.values[field["name"]] = "on" if "checked" in field else field.get("value", "")


@pytest.fixture
def servers(tmp_path):
    used_installation(tmp_path)
    first = Installation(tmp_path)
    second = Installation(tmp_path, DATABASE_URL=first.environment.get("DATABASE_URL", ""))
    try:
        with ThreadPoolExecutor() as pool:  # on PostgreSQL, both find a database to migrate
            list(pool.map(lambda server: server.start("--workers", "1"), [first, second]))
        if POSTGRESQL:
            first.run("add_user", "ada", "--admin")
        yield first, second
    finally:
        first.kill()
        second.kill()


def quads(phone):
    return json.loads(phone.get("/api/recovery"))["muscles"]["quads"]["recovery_pct"]


def names_recommended(phone):
    answer = json.loads(phone.get("/api/recommendations"))
    return {each["name"] for each in answer["recommendations"]}


def test_two_servers_agree_at_once_after_a_set_and_after_an_admins_edit(servers):
    here, there = (Phone(server.url, "ada", PASSWORD) for server in servers)
    entry = here.start_exercise("back-squat")
    before = quads(there)
    here.log_set(entry, reps="12")
    assert quads(there) == pytest.approx(quads(here), abs=1)
    assert quads(there) < before

    assert "Barbell Bench Press" in names_recommended(there)
    found = here.get("/admin/library/exercise/?q=Barbell+Bench+Press")
    path = re.search(r'href="([^"?]+)[^"]*">Barbell Bench Press<', found)[1]
    here.request(path, FormValues(here.get(path)).values | {"name": "Club Bench Press"})
    assert "Club Bench Press" in names_recommended(there)
    assert names_recommended(there) == names_recommended(here)
