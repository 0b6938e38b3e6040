"""Whatever is typed, in a name, an address or a form, stays text and breaks no page."""

import re
from urllib.parse import urlencode

import pytest
from django.db import transaction
from django.utils.html import escape

from tests.support.installation import ROOT
from tests.support.pages import addresses, furnish
from tests.support.routes import address, routes

MARKUP = "\"'><xss on=1>&lt;"
JUNK = ["", MARKUP, "\0", "9" * 30, "²", "0001-01-01"]
# Whatever a form sends or a link asks for, so that a new field is tried too.
FIELD = re.compile(r'(?: name="|[?&;])([\w-]+)["=]')
READ_BY_A_VIEW = re.compile(r'(?:GET|POST|asked)\.get(?:list)?\("(\w+)"')


@pytest.fixture
def things(athlete):
    athlete.username, athlete.is_staff, athlete.is_superuser = MARKUP, True, True
    athlete.save()
    return furnish(athlete, MARKUP)


def assert_harmless(response, request):
    assert response.status_code < 500, request
    if response.get("Content-Type", "").startswith("text/html"):
        assert "<xss" not in response.text, request


def test_markup_in_names_and_notes_stays_text(client, things):
    admin = [address(route, things) for route in routes() if route.startswith("admin/")]
    showing = set()
    for url in addresses(things, MARKUP) + admin:
        for headers in ({}, {"HX-Request": "true"}):
            response = client.get(url, headers=headers, follow=True)
            assert_harmless(response, url)
            if not url.startswith("/admin/"):
                assert escape(escape("<xss")) not in response.text, f"{url} escapes twice"
            if escape(MARKUP) in response.text:
                showing.add(url)
    assert {"/", "/log/", "/routines/", "/gyms/", "/import/", "/review/", "/progress/"} <= showing


@pytest.mark.parametrize(
    "route",
    ["import/<int:pk>/", "imports/<int:pk>/undo/", "workouts/<int:pk>/delete/", "review/name/"],
)
def test_markup_stays_text_in_what_an_action_says(client, things, route):
    form = {"exercise": "dip", "unit": "kg", "dates": "dmy"}
    url = f"{address(route, things)}?{urlencode({'name': MARKUP})}"
    response = client.post(url, form, follow=True)
    assert_harmless(response, url)
    assert response.redirect_chain


def parameters_read_without_a_form():
    for app in ("recommendations", "recovery", "training"):
        for path in (ROOT / app).rglob("*.py"):
            yield from READ_BY_A_VIEW.findall(path.read_text())


@pytest.mark.parametrize("junk", JUNK)
@pytest.mark.sweep
def test_junk_in_an_address_or_a_form_breaks_no_page(client, things, junk):
    urls = [url for url in addresses(things, MARKUP) if url != "/logout/"]
    names = set(parameters_read_without_a_form())
    names.update(*(FIELD.findall(client.get(url).text) for url in urls))
    # A set sent for another athlete is turned away before any of its fields is read.
    everything = dict.fromkeys(names - {"athlete"}, junk)
    for url in urls:
        assert_harmless(client.get(url, everything), f"GET {url}")
        with transaction.atomic():
            assert_harmless(client.post(url, everything if junk else {}), f"POST {url}")
            transaction.set_rollback(True)
