"""Writes frames of shapes as a small SVG file."""

from collections.abc import Iterable, Sequence

from training.library.pictures.shapes import Outline, Shape

UNITS_PER_CM = 2  # whole numbers of these are fine enough not to flicker
MARGIN = 3  # cm
# Class, light colour, dark colour.
PAINTS = {
    "skin": ("s", "#bcc2d1", "#717b93"),
    "edged": ("e", "#bcc2d1", "#717b93"),
    "shade": ("d", "#9aa2b6", "#555e75"),
    "primary": ("p", "#4f5bd5", "#b3baff"),
    "helper": ("h", "#959de0", "#8a93d6"),
    "iron": ("i", "#2b3040", "#e4e7ef"),
    "steel": ("t", "#7b8398", "#9099ad"),
    "pad": ("u", "#4b5266", "#b9c0cf"),
    "floor": ("f", "#e1e4ec", "#2c3340"),
}
CARD = ("#fff", "#181c24")  # the gap that sets an arm off from the trunk, as on the body map
STILL_IF_ASKED = (
    "#still{display:none}@media(prefers-reduced-motion){#still{display:inline}#loop{display:none}}"
)

Frame = Sequence[Shape]  # every frame of a loop has the same shapes, with the same commands


def still(frame: Frame, *leaving_room_for: Frame) -> str:
    return _document([frame, *leaving_room_for], "", _paths(frame))


def loop(frames: Sequence[Frame], standing: Frame, seconds: float) -> str:
    """CSS cannot stop SMIL, so for those who ask for less motion it swaps in `standing`."""
    tracks = [track for track in zip(*frames, strict=True) if any(s.is_seen for s in track)]
    moving = "".join(_animated(track, seconds) for track in tracks)
    return _document(
        frames, STILL_IF_ASKED, f'<g id="loop">{moving}</g><g id="still">{_paths(standing)}</g>'
    )


def _animated(track: Sequence[Shape], seconds: float) -> str:
    steps = [_data(shape.outline) for shape in track]
    if len(set(steps)) == 1:
        return _path(track[0])
    values = ";".join(steps)
    timing = f'attributeName="d" dur="{seconds:g}s" repeatCount="indefinite"'
    return f'<path {_attributes(track[0])}><animate {timing} values="{values}"/></path>'


def _paths(frame: Frame) -> str:
    return "".join(_path(shape) for shape in frame if shape.is_seen)


def _path(shape: Shape) -> str:
    return f'<path {_attributes(shape)} d="{_data(shape.outline)}"/>'


def _attributes(shape: Shape) -> str:
    width = f' stroke-width="{round(shape.thickness * UNITS_PER_CM)}"' if shape.thickness else ""
    return f'class="{PAINTS[shape.paint][0]}"{width}'


def _data(outline: Outline) -> str:
    """Relative coordinates are short, and repeat wherever a part moves without turning."""
    text, pen, opening = "", 0j, 0j
    for command, points in outline:
        snapped = [
            complex(round(p.real * UNITS_PER_CM), round(p.imag * UNITS_PER_CM)) for p in points
        ]
        numbers = " ".join(f"{int((p - pen).real)} {int((p - pen).imag)}" for p in snapped)
        text += f"a1 1 0 0 1 {numbers}" if command == "a" else command + numbers  # a half circle
        pen = snapped[-1] if snapped else opening
        opening = pen if command == "m" else opening
    return text.replace(" -", "-")


def _document(frames: Sequence[Frame], more_style: str, content: str) -> str:
    shapes = [shape for frame in frames for shape in frame if shape.is_seen]
    paints = [paint for paint in PAINTS if any(shape.paint == paint for shape in shapes)]
    style = (
        "path{fill:currentColor;stroke:currentColor}.e{paint-order:stroke;stroke-width:3px}"
        f"{_colours(paints, 0)}@media(prefers-color-scheme:dark){{{_colours(paints, 1)}}}"
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{_square_around(shapes)}" '
        'stroke-width="0" stroke-linecap="round" stroke-linejoin="round">'
        f"<style>{style}{more_style}</style>{content}</svg>"
    )


def _colours(paints: Iterable[str], scheme: int) -> str:
    rules = (
        f".{name}{{color:{colours[scheme]}}}" for name, *colours in map(PAINTS.__getitem__, paints)
    )
    return f"{''.join(rules)}.e{{stroke:{CARD[scheme]}}}"


def _square_around(shapes: Iterable[Shape]) -> str:
    corners = [
        point + corner * (shape.thickness / 2 + MARGIN)
        for shape in shapes
        for point in _extremes(shape.outline)
        for corner in (1 + 1j, -1 - 1j)
    ]
    xs, ys = [point.real for point in corners], [point.imag for point in corners]
    size = max(max(xs) - min(xs), max(ys) - min(ys))
    box = ((max(xs) + min(xs) - size) / 2, (max(ys) + min(ys) - size) / 2, size, size)
    return " ".join(str(round(number * UNITS_PER_CM)) for number in box)


def _extremes(outline: Outline) -> list[complex]:
    """The ends of its steps and the middles of its curves, which is near enough for a margin."""
    found: list[complex] = []
    for command, points in outline:
        if command == "c":
            found.append((found[-1] + 3 * points[0] + 3 * points[1] + points[2]) / 8)
        elif command == "s":
            found.append(found[-1] + points[1] - found[-2])  # an ellipse's other half
        found += points[-1:]
    return found
