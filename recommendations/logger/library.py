"""The part of the kit that is the same for everyone: the screens and the shared exercises."""

import json
from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import sha256
from typing import Any

from django.template.loader import render_to_string

from recommendations.logger.about import how_to
from training.athletes.models import Athlete
from training.library.catalogue import catalogue_for
from training.library.equipment_kinds import kind_of
from training.library.lift import FREE_WEIGHTS, OTHER, Lift
from training.library.names import everyday_words
from training.library.templatetags.muscles import muscle_names
from training.log.models import SetKind
from training.log.outline import usual_reps, usual_sets


@dataclass(frozen=True, eq=False)
class Library:
    text: str  # JSON
    digest: str
    patterns: tuple[Lift, ...]  # each stands for the exercises whose first rows are the same


def library_for(athlete: Athlete) -> Library:
    return _library_of(tuple(lift for lift in catalogue_for(athlete).lifts if not lift.is_own))


@lru_cache(maxsize=2)
def _library_of(lifts: tuple[Lift, ...]) -> Library:
    patterns: dict[Hashable, Lift] = {}
    exercises = {}
    for lift in (lift for lift in lifts if not lift.retired):
        stand_in = replace(lift, slug=f"pattern-{len(patterns)}", id=0)
        pattern = patterns.setdefault(_first_rows_go_by(lift), stand_in)
        shown = {"name": lift.name, "about": how_to(lift), "pattern": pattern.slug}
        exercises[lift.slug] = listing(lift) | shown
    screens = render_to_string("recommendations/logger/kit.html", {"kinds": SetKind.choices})
    text = json.dumps({"screens": screens, "exercises": exercises}, separators=(",", ":"))
    return Library(text, sha256(text.encode()).hexdigest()[:16], tuple(patterns.values()))


def listing(lift: Lift) -> dict[str, Any]:
    """What the picker searches, filters and shows."""
    phrases = [lift.name, *lift.aliases, *everyday_words(lift)]
    return {
        "words": " ".join(dict.fromkeys(" ".join(phrases).lower().split())),
        "main": lift.main_muscle,
        "primaries": lift.primaries,
        "equipment": kind_of(lift),
        "muscles": muscle_names(lift.primaries),
    }


def _first_rows_go_by(lift: Lift) -> Hashable:
    """All that the coach and the logger read of an exercise for a lifter with no history."""
    return (
        (lift.category == OTHER, lift.is_strength, lift.compound),
        (lift.loading, lift.needs_weight, bool(lift.bodyweight_share)),
        (lift.equipment & {*FREE_WEIGHTS, "bands"}, lift.is_on_barbell),
        (lift.implements, lift.one_sided, usual_reps(lift), usual_sets(lift)),
    )
