"""How to do an exercise, for someone who has never seen it. The text is model-written."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from training.library.lift import Lift

GUIDES_DIR = Path(__file__).parent


@dataclass(frozen=True)
class Guide:
    steps: tuple[str, ...]
    mistake: str


def guide_of(lift: Lift) -> Guide | None:
    # An own exercise may be any movement, whatever its slug or the exercise it was copied from.
    return None if lift.is_own else _guides_by_slug().get(lift.slug)


def shipped_guides() -> Iterator[tuple[str, Guide]]:
    """Each slug with its guide. A guide serves its own slug, and those that it lists in `also`."""
    for path in sorted(GUIDES_DIR.glob("*.toml")):
        for slug, fields in tomllib.loads(path.read_text(encoding="utf-8")).items():
            guide = Guide(steps=tuple(fields["steps"]), mistake=fields["mistake"])
            for served in (slug, *fields.get("also", ())):
                yield served, guide


@cache
def _guides_by_slug() -> dict[str, Guide]:
    return dict(shipped_guides())
