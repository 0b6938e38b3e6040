"""The address of an exercise's picture or, where it has none, of its muscle map."""

from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

from django.urls import reverse

from recovery.drawing import muscle_map
from training.library import pictures
from training.library.lift import Lift
from training.library.pictures.drawing import shading_of
from training.library.pictures.movements import movement_of


def thumbnail_url(lift: Lift) -> str:
    return picture_url(lift) + ("&still" if movement_of(lift) else "")


@lru_cache(maxsize=2048)
def picture_url(lift: Lift) -> str:
    route = "exercise-picture" if movement_of(lift) else "exercise-muscles"
    version = sha256(f"{_artwork_digest()}{shading_of(lift)}".encode()).hexdigest()[:8]
    return f"{reverse(route, args=[lift.slug])}?v={version}"


@cache
def _artwork_digest() -> str:
    """A hash of the drawings' source files, so that a page can name a version without drawing."""
    folder = Path(pictures.__file__).parent
    files = [*folder.rglob("*.py"), *folder.rglob("*.toml")]
    files += [Path(muscle_map.__file__), muscle_map.FIGURE_FILE]
    return sha256(b"".join(file.read_bytes() for file in sorted(files))).hexdigest()
