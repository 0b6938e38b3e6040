"""Writes contact sheets of the exercise pictures, and prints their coverage and sizes."""

import argparse
import random
from base64 import b64encode
from html import escape
from pathlib import Path
from statistics import median

from training.library.lift import Lift
from training.library.pictures import svg
from training.library.pictures.drawing import (
    draw_loop,
    draw_still,
    frame_at,
    gzipped_size,
    shading_of,
)
from training.library.pictures.movements import movements
from training.library.shipped import shipped_lifts

PER_SHEET = 20
STYLE = """
body { display: grid; grid-template-columns: repeat(4, 480px); gap: 8px; font: 16px sans-serif }
html { color-scheme: light dark; background: light-dark(#fff, #181c24) }
figure { margin: 0; border: 1px solid #8884; padding: 4px }
div { display: flex; align-items: end }
div img { flex: 1; min-width: 0; height: 210px }
div img:last-child { flex: none; height: 44px }
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--blind", action="store_true", help="shuffled numbers, and key.tsv")
    options = parser.parse_args()
    by_slug = {lift.slug: lift for lift in shipped_lifts()}
    distinct = [by_slug[slug] for slug, movement in movements().items() if movement.slug == slug]
    write_sheets(options.folder, distinct, options.blind)
    print(f"{len(movements())} of {len(by_slug)} exercises, in {len(distinct)} distinct pictures")
    for name, draw in (("Thumbnail", draw_still), ("Loop", draw_loop)):
        sizes = {
            slug: gzipped_size(draw(movement, shading_of(by_slug[slug])))
            for slug, movement in movements().items()
        }
        largest = max(sizes, key=sizes.__getitem__)
        middle = median(sizes.values())
        print(f"{name}, gzipped: median {middle:.0f} B, largest {sizes[largest]} B ({largest})")


def write_sheets(folder: Path, lifts: list[Lift], is_blind: bool) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    labelled = [(lift.slug, lift) for lift in lifts]
    if is_blind:
        shuffled = random.sample(lifts, len(lifts))
        labelled = [(str(number), lift) for number, lift in enumerate(shuffled, 1)]
        key = "".join(f"{label}\t{lift.slug}\t{lift.name}\n" for label, lift in labelled)
        (folder / "key.tsv").write_text(key, encoding="utf-8")
    for number, first in enumerate(range(0, len(labelled), PER_SHEET), 1):
        figures = "".join(_figure(*pair) for pair in labelled[first : first + PER_SHEET])
        page = f'<!doctype html><meta charset="utf-8"><style>{STYLE}</style>{figures}'
        (folder / f"sheet-{number:02}.html").write_text(page, encoding="utf-8")


def _figure(label: str, lift: Lift) -> str:
    """The start, the middle of a movement with several phases, the end, and the thumbnail."""
    movement, shading = movements()[lift.slug], shading_of(lift)
    moments = (0, 1) if len(movement.poses) == 2 else (0, 0.5, 1)
    frames = [frame_at(movement, shading, progress) for progress in moments]
    stills = [*(svg.still(frame, *frames) for frame in frames), draw_still(movement, shading)]
    images = "".join(
        f'<img src="data:image/svg+xml;base64,{b64encode(still.encode()).decode()}">'
        for still in stills
    )
    return f"<figure><figcaption>{escape(label)}</figcaption><div>{images}</div></figure>"


if __name__ == "__main__":
    main()
