"""An exercise's muscles on a small body map, which stands in where it has no picture."""

import tomllib
from pathlib import Path

from training.library.pictures.figure import Shading
from training.library.pictures.svg import PAINTS

FIGURE_FILE = Path(__file__).parent / "body_map.toml"
FIGURE = tomllib.loads(FIGURE_FILE.read_text(encoding="utf-8"))


def draw_muscle_map(shading: Shading) -> str:
    size, width = FIGURE["height"], FIGURE["width"]
    halves = "".join(
        f'<g transform="translate({(size + width * place) / 2:g})">'
        f'<g id="{side}">{_half(side, shading)}</g>'
        f'<use href="#{side}" transform="scale(-1 1)"/></g>'
        for side, place in (("front", -1), ("back", 1))
    )
    style = f"{_colours(0)}@media(prefers-color-scheme:dark){{{_colours(1)}}}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}">'
        f"<style>{style}</style>{halves}</svg>"
    )


def _half(side: str, shading: Shading) -> str:
    muscles = FIGURE[side]["muscles"]
    paths = [("skin", FIGURE[side]["outline"])]
    paths += [(paint, muscles[muscle]) for muscle, paint in shading if muscle in muscles]
    return "".join(f'<path class="{paint}" d="{path}"/>' for paint, path in paths)


def _colours(scheme: int) -> str:
    """The CSS fills of the light scheme (0) or the dark one (1)."""
    return "".join(
        f".{paint}{{fill:{PAINTS[paint][1:][scheme]}}}" for paint in ("skin", "primary", "helper")
    )
