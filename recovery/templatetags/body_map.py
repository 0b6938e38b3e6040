"""Draws body_map.toml in the colours of an athlete's recovery."""

from collections.abc import Mapping
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from recovery.algorithm import status_of
from recovery.drawing.muscle_map import FIGURE

VIEW_BOX = f"{-FIGURE['width'] / 2} 0 {FIGURE['width']} {FIGURE['height']}"

Paint = tuple[int, str]  # percent recovered, and a CSS class

register = template.Library()


@register.simple_tag
def body_map(percents: Mapping[str, int], focus: str = "", label: str = "") -> SafeString:
    """The body, coloured by recovery. A muscle without a percent is drawn plain.

    Each muscle links to its page, unless a `label` makes the map a single picture.
    """
    pairs = frozenset((m, (percent, status_of(percent))) for m, percent in percents.items())
    return _body_map(pairs, focus, label)


@register.simple_tag
def filled_map(percents: Mapping[str, int], label: str) -> SafeString:
    """The body in shades of the accent colour, by how much of its target each muscle has had."""
    shades = {muscle: 1 + percent // 50 for muscle, percent in percents.items() if percent}
    return _body_map(frozenset((m, (0, f"shade-{n}")) for m, n in shades.items()), "", label)


@lru_cache(maxsize=64)
def _body_map(pairs: frozenset[tuple[str, Paint]], focus: str, label: str) -> SafeString:
    paints = dict(pairs)
    sides = [
        {
            "name": side,
            "outline": FIGURE[side]["outline"],
            "shapes": [
                _shape(side, muscle, paints.get(muscle), muscle == focus, is_link=not label)
                for muscle in FIGURE[side]["muscles"]
            ],
        }
        for side in ("front", "back")
    ]
    context = {"sides": sides, "focus": focus, "label": label, "view_box": VIEW_BOX}
    return render_to_string("recovery/drawing/body_map.html", context)


@lru_cache(maxsize=1024)
def _shape(
    side: str, muscle: str, paint: Paint | None, is_focus: bool, is_link: bool
) -> SafeString:
    percent, status = paint or (0, "idle")
    context = {
        "muscle": muscle,
        "path": FIGURE[side]["muscles"][muscle],
        "percent": percent,
        "status": status,
        "is_focus": is_focus,
        "is_link": is_link and paint,
    }
    return render_to_string("recovery/drawing/shape.html", context)
