"""A browser without JavaScript. It sends only what the forms of a served page hold."""

import re
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urldefrag, urlencode, urljoin, urlsplit

from django.test import Client

from tests.sequences.markup import form_of, parse, sent_by
from training.common.http import INVALID


class Browser:
    def __init__(self, athlete, note):
        """`note` is told of each button before it is pressed."""
        self.client, self.note = Client(enforce_csrf_checks=True), note
        self.client.force_login(athlete, "django.contrib.auth.backends.ModelBackend")

    def open(self, url, allowed=(200,)):
        return self.visit(url, None, allowed)

    def json(self, url):
        return self.open(url).response.json()

    def visit(self, url, posted, allowed):
        url = urldefrag(url).url
        try:
            if posted is None:
                response = self.client.get(url, follow=True)
            else:
                response = self.client.post(url, posted, follow=True)
        except Exception as error:
            error.add_note(f"{url} answers 500")
            raise
        assert response.status_code in allowed, f"{url} answers {response.status_code}"
        for location, _ in response.redirect_chain:
            url = urljoin(url, location)
        return Page(self, urldefrag(url).url, response)


@dataclass
class Page:
    browser: Browser
    url: str
    response: object

    @cached_property
    def html(self):
        return parse(self.response.text)

    @property
    def path(self):
        return urlsplit(self.url).path

    @property
    def is_refusal(self):
        return self.response.status_code == INVALID

    def links(self, pattern=""):
        """The addresses within the site that start with the pattern, each once."""
        shown = (each.get("href") for each in self.html.all("a") if each.is_shown)
        urls = (urldefrag(urljoin(self.url, href)).url for href in shown if href)
        return [u for u in dict.fromkeys(urls) if u.startswith("/") and re.match(pattern, u)]

    def buttons(self, label="", within=None, **attributes):
        """Those whose label starts with the pattern."""
        return [
            each
            for each in (within or self.html.first("body")).all(**attributes)
            if each.is_button and each.is_shown and re.match(label, each.label) and form_of(each)
        ]

    def button(self, label="", **attributes):
        found = self.buttons(label, **attributes)
        assert found, f"{self.url} has no button {label} {attributes}"
        return found[0]

    def press(self, button, typed=None, allowed=(200, INVALID)):
        """Takes a button or its label, and returns the page that it leads to."""
        button = self.button(button) if isinstance(button, str) else button
        form, values = form_of(button), sent_by(button, typed or {})
        url = urljoin(self.url, button.get("formaction") or form.get("action", ""))
        self.browser.note(f"{self.url}: “{button.label[:60]}” {typed or ''}")
        if form.get("method", "get").lower() == "post":
            return self.browser.visit(url, values, allowed)
        return self.browser.open(f"{urlsplit(url).path}?{urlencode(values, True)}", allowed)

    def search(self, words):
        """On the page that picks an exercise."""
        return self.press("Search", {"q": words})
