"""No worker shows what it kept from before a write, whichever worker made that write."""

import re
from functools import cache
from unittest.mock import patch

from tests.sequences.lifter import after_each_step
from tests.sequences.rules.pages import ALWAYS, linked_pages

# What differs between any two answers: the masked CSRF token, and ids for rows to come.
RANDOM = re.compile(r"[A-Za-z0-9]{64}|[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}")


def new_worker():
    return cache(lambda owner: {})


SECOND_WORKER = new_worker()  # which sees no write, as every action goes to the first


def text_of(page):
    return RANDOM.sub("", page.response.text)


def text_from(worker, lifter, url):
    with patch("training.athletes.revision._shelf", worker):
        return text_of(lifter.open(url))


@after_each_step
def kept_values_change_no_page(screens):
    lifter = screens.lifter
    pages = [url for url in ALWAYS if "kit" not in url and "export" not in url]
    for url in ("/", lifter.choose(pages[1:]), lifter.choose(linked_pages(screens))):
        afresh = text_from(new_worker(), lifter, url)
        assert text_of(lifter.open(url)) == afresh, url
        assert text_from(SECOND_WORKER, lifter, url) == afresh, url
