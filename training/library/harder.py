"""The harder variations of an exercise, for when more weight is not to be had. Model-labelled."""

import tomllib
from pathlib import Path

from training.library.lift import Lift

HARDER = tomllib.loads(Path(__file__).with_name("harder.toml").read_text(encoding="utf-8"))


def harder_than(lift: Lift) -> list[str]:
    """Slugs, the nearest first: those one step harder, then those that are harder than these."""
    found = list(HARDER.get(lift.slug, ()))
    for slug in found:
        found += [harder for harder in HARDER.get(slug, ()) if harder not in found]
    return found
