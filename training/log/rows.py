"""An entry's sets as the rows of the workout page."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from training.athletes.templatetags.figures import clock
from training.athletes.units import plain
from training.log.models import Entry, Set


@dataclass(frozen=True)
class Row:
    number: int
    typed: Mapping[str, Any]  # what its fields hold
    saved: Set | None = None
    problem: str = ""


def as_typed(done: Set) -> dict[str, Any]:
    return {
        "id": done.pk,
        "weight": plain(done.weight),
        "unit": done.unit,
        "reps": plain(done.reps),
        "seconds": clock(done.seconds),
        "metres": plain(done.metres),
        "rpe": plain(done.rpe),
        "kind": done.kind,
    }


def rows_of(entry: Entry, unit: str) -> list[Row]:
    """Its sets, and a row for the next one that starts from the last."""
    rows = [Row(n, as_typed(done), done) for n, done in enumerate(entry.sets.all(), 1)]
    last = rows[-1].typed if rows else {"unit": unit}
    return [*rows, Row(len(rows) + 1, {**last, "id": uuid4(), "rpe": "", "kind": "normal"})]
