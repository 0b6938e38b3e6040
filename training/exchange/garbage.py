"""Spares an import the garbage collector, which would search its rows again and again in vain."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

USUAL_THRESHOLDS = gc.get_threshold()
NEW_OBJECTS_PER_COLLECTION = 200_000


@contextmanager
def collecting_seldom() -> Iterator[None]:
    gc.set_threshold(NEW_OBJECTS_PER_COLLECTION)
    try:
        yield
    finally:
        gc.set_threshold(*USUAL_THRESHOLDS)
