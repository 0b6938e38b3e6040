"""No worker shows what it kept from before a write, whichever worker made that write."""

import re
from functools import cache
from unittest.mock import patch

from tests.sequences.lifter import after_each_step
from tests.sequences.rules.pages import ALWAYS, linked_pages
from tests.support.memos import forget_memos

EVERY_TIME = ("/", "/offline/kit/")
# What differs between any two answers: the masked CSRF token, and ids for rows to come.
RANDOM = re.compile(r"[A-Za-z0-9]{64}|[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}")


def new_worker():
    return cache(lambda owner: {})


SECOND_WORKER = new_worker()  # which sees no write, as every action goes to the first


def texts_of(lifter, urls):
    return [RANDOM.sub("", lifter.open(url).response.text) for url in urls]


def served_by(worker):
    return patch("training.athletes.revision._shelf", worker)


@after_each_step
def kept_values_change_no_page(screens):
    lifter = screens.lifter
    others = [url for url in ALWAYS if url not in (*EVERY_TIME, "/export/")]
    urls = [*EVERY_TIME, lifter.choose(others), lifter.choose(linked_pages(screens))]
    first = texts_of(lifter, urls)
    with served_by(SECOND_WORKER):
        second = texts_of(lifter, urls)
    with served_by(new_worker()):
        forget_memos()
        afresh = texts_of(lifter, urls)
    for url, of_first, of_second, expected in zip(urls, first, second, afresh, strict=True):
        assert of_first == expected, url
        assert of_second == expected, url
