"""An athlete's own exercise as columns of the export, and back."""

import re
from collections.abc import Mapping

from training.exchange.errors import SkippedRow
from training.library.lift import CATEGORIES, LOADINGS, OTHER, Lift
from training.library.muscles import MUSCLES

DEFINITION_COLUMNS = (
    "own_category",
    "own_muscles",
    "own_equipment",
    "own_loading",
    "own_bodyweight_share",
    "own_implements",
    "own_one_sided",
    "own_compound",
    "own_family",
    "own_cue",
)
FAMILY_LENGTH, CUE_LENGTH = 50, 200  # of their columns in the library


def definition_of(lift: Lift) -> tuple[object, ...]:
    return (
        lift.category,
        " ".join(f"{muscle}:{percent}" for muscle, percent in lift.engaged.items()),
        " ".join(sorted(lift.equipment)),
        lift.loading,
        float(lift.bodyweight_share),
        lift.implements,
        lift.one_sided,
        lift.compound,
        lift.family,
        lift.cue,
    )


def defined_lift(name: str, cells: Mapping[str, str]) -> Lift:
    """From cells by DEFINITION_COLUMNS. A library exercise has none, and is only its name."""
    if not cells["own_category"]:
        return Lift(slug=name, name=name, category="")
    muscles = {m: int(p) for m, p in re.findall(r"([\w-]+):(\d{1,3})", cells["own_muscles"])}
    share = cells["own_bodyweight_share"].replace(",", ".") or "0"
    if not (
        cells["own_category"] in (*CATEGORIES, OTHER)
        and cells["own_loading"] in LOADINGS
        and all(muscle in MUSCLES and percent <= 100 for muscle, percent in muscles.items())
        and re.fullmatch(r"0(\.\d+)?|1(\.0+)?", share)
    ):
        raise SkippedRow("an own exercise whose definition cannot be read")
    return Lift(
        slug=name,
        name=name,
        category=cells["own_category"],
        engagements=tuple(sorted(muscles.items())),
        equipment=frozenset(cells["own_equipment"].split()),
        loading=cells["own_loading"],
        bodyweight_share=float(share),
        implements=2 if cells["own_implements"] == "2" else 1,
        one_sided=cells["own_one_sided"] == "1",
        compound=cells["own_compound"] == "1",
        family=cells["own_family"][:FAMILY_LENGTH],
        cue=cells["own_cue"][:CUE_LENGTH],
        is_own=True,
    )
