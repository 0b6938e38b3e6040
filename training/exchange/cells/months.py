"""Finds the language that a file's month names are in."""

import re
from calendar import month_name
from collections.abc import Collection, Iterator
from functools import cache
from typing import Literal
from unicodedata import combining, normalize

Months = dict[str, int]  # by folded name, and by each start of a name that only one month has

SHORTEST_START = 3
MOST_PHRASES = 200  # a year has twelve months, so more than this is not dates
# Tried before the hundreds of others, which take seconds to load. The earlier wins a tie.
COMMON_LANGUAGES = "es pt de fr it tr nl ru pl sv da nb fi cs uk hu ro el id ca hr"
WIDTHS: tuple[Literal["wide", "abbreviated"], ...] = ("wide", "abbreviated")
CONTEXTS: tuple[Literal["format", "stand-alone"], ...] = ("format", "stand-alone")
PLAIN_LETTERS = str.maketrans({"ı": "i", "ł": "l", "ø": "o", ".": ""})
WORD = re.compile(r"[^\s\d,/'’()،-]+")


def words_in(text: str) -> tuple[str, ...]:
    """In lower case, without dots or accents."""
    bare = "".join(c for c in normalize("NFKD", text.casefold()) if not combining(c))
    return tuple(WORD.findall(bare.translate(PLAIN_LETTERS)))


def month_in(words: tuple[str, ...], months: Months) -> int:
    """0 if there is none. From the end, as a weekday comes first and can look like a month."""
    return next((months[word] for word in reversed(words) if word in months), 0)


def months_for(phrases: Collection[tuple[str, ...]]) -> Months:
    """The months of the language that explains the most of a file's dates."""
    sample = sorted(phrases)[:MOST_PHRASES]
    best, most = ENGLISH, 0
    for months in _languages():
        explained = sum(bool(month_in(words, months)) for words in sample)
        if explained > most:
            best, most = months, explained
        if most == len(sample):
            break
    return ENGLISH | best


def _languages() -> Iterator[Months]:
    yield ENGLISH
    from babel.localedata import locale_identifiers

    yield from map(_months_of, COMMON_LANGUAGES.split())
    # A language alone or with its script; a country seldom changes the months.
    others = (name for name in locale_identifiers() if re.fullmatch(r"[a-z]{2,3}(_\w{4})?", name))
    yield from map(_months_of, sorted(others, key=lambda name: (len(name.split("_")[0]), name)))


@cache
def _months_of(language: str) -> Months:
    from babel.dates import get_month_names

    return _with_starts(
        [
            (max(words, key=len), number)
            for width in WIDTHS
            for context in CONTEXTS
            for number, name in get_month_names(width, context, language).items()
            if (words := words_in(name))
        ]
    )


def _with_starts(names: list[tuple[str, int]]) -> Months:
    starts: dict[str, set[int]] = {}
    for name, number in names:
        for length in range(min(SHORTEST_START, len(name)), len(name) + 1):
            starts.setdefault(name[:length], set()).add(number)
    return {start: min(numbers) for start, numbers in starts.items() if len(numbers) == 1}


ENGLISH = _with_starts([(name.lower(), number) for number, name in enumerate(month_name) if name])
