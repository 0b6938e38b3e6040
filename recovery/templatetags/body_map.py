"""Draws figure.toml in the colours of an athlete's recovery."""

import tomllib
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from recovery.algorithm import status_of
from training.library.muscles import MUSCLES

FIGURE = tomllib.loads((Path(__file__).parents[1] / "figure.toml").read_text(encoding="utf-8"))

register = template.Library()


@register.simple_tag
def body_map(percents: Mapping[str, int], focus: str = "") -> SafeString:
    return _drawing(frozenset(percents.items()), focus)


@lru_cache(maxsize=64)
def _drawing(pairs: frozenset[tuple[str, int]], focus: str) -> SafeString:
    percents = dict(pairs)
    sides = [
        {
            "name": side,
            "outline": FIGURE[side]["outline"],
            "muscles": [
                (slug, MUSCLES[slug], percents[slug], status_of(percents[slug]), path)
                for slug, path in FIGURE[side]["muscles"].items()
            ],
        }
        for side in ("front", "back")
    ]
    width, height = FIGURE["width"], FIGURE["height"]
    context = {"sides": sides, "focus": focus, "view_box": f"{-width / 2} 0 {width} {height}"}
    return render_to_string("recovery/body_map.html", context)
