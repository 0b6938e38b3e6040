"""Reads the library that ships in data/, one file per category."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from training.library.lift import CATEGORIES, OTHER, Lift

DATA_DIR = Path(__file__).parent / "data"


@cache
def shipped_lifts() -> tuple[Lift, ...]:
    return tuple(
        _lift(slug, category, fields)
        for category in (*CATEGORIES, OTHER)
        for slug, fields in tomllib.loads(
            (DATA_DIR / f"{category}.toml").read_text(encoding="utf-8")
        ).items()
    )


def _lift(slug: str, category: str, fields: dict[str, Any]) -> Lift:
    return Lift(
        slug=slug,
        category=category,
        engagements=tuple(sorted(fields.pop("muscles", {}).items())),
        equipment=frozenset(fields.pop("equipment", ())),
        aliases=tuple(sorted(fields.pop("aliases", ()))),
        **fields,
    )
