"""Drops what a lifter adds for their own memory: a gym, a maker, the name of a grip."""

import re
from collections.abc import Collection
from itertools import pairwise

from training.library.names.vocabulary import BARE_MOVEMENTS
from training.library.names.words import plain_words

_ASIDE = re.compile(r"[(\[]([^)\]]*)|\s[-–—@|]\s(.*)")


def without_remarks(words: list[str], name: str, known: Collection[str]) -> list[str]:
    """Only unknown words go: those in brackets, after a dash, or before "grip"."""
    asides = plain_words(" ".join(part for parts in _ASIDE.findall(name) for part in parts))
    grips = [word for word, following in pairwise(words) if following == "grip"]
    rest = [word for word in words if word in known or word not in (*asides, *grips)]
    return words if len(rest) == 1 and rest[0] in BARE_MOVEMENTS else rest
