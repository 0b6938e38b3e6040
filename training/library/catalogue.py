"""Turns the library's rows into Lift values, once per revision."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from django.db.models import Q

from training.athletes.models import Athlete
from training.athletes.revision import SETTINGS, kept_by
from training.common.cache_sizes import ATHLETES_KEPT
from training.common.plain_sql import run_sql
from training.library.lift import Lift
from training.library.merged import current_lifts
from training.library.models import Alias, Engagement, Exercise
from training.library.names import NameIndex

# Columns of Exercise that a Lift carries unchanged. A new one goes last, for install.py's digest.
PLAIN_FIELDS = (
    "slug",
    "name",
    "category",
    "family",
    "compound",
    "cue",
    "loading",
    "bodyweight_share",
    "implements",
    "one_sided",
    "staple_rank",
    "retired",
)
TOKENS = "SELECT owner_id, token FROM library_revision WHERE owner_id IS NULL OR owner_id = %s"


@dataclass(frozen=True, eq=False)
class Catalogue:
    """Every exercise that one athlete can see: the shared library and their own."""

    lifts: tuple[Lift, ...]

    @cached_property
    def by_id(self) -> dict[int, Lift]:
        return {lift.id: lift for lift in self.lifts}

    @cached_property
    def by_slug(self) -> dict[str, Lift]:
        return {lift.slug: lift for lift in self.lifts}

    @cached_property
    def pairs(self) -> tuple[Lift, ...]:
        return tuple(lift for lift in self.lifts if lift.is_pair)

    @cached_property
    def current(self) -> dict[str, Lift]:
        """By slug, with each merged exercise's target in its place."""
        return current_lifts(self.lifts)

    @cached_property
    def names(self) -> NameIndex:
        return NameIndex(self.lifts)


@kept_by(SETTINGS)
def catalogue_for(athlete: Athlete) -> Catalogue:
    tokens = dict(run_sql(TOKENS, athlete.pk))
    shared = _shared(tokens.get(None))
    return _with_own(shared, athlete.pk, tokens[athlete.pk]) if athlete.pk in tokens else shared


@lru_cache(maxsize=2)
def _shared(token: Hashable) -> Catalogue:
    return Catalogue(read_lifts(None))


@lru_cache(maxsize=ATHLETES_KEPT)
def _with_own(shared: Catalogue, athlete_id: int, token: Hashable) -> Catalogue:
    return Catalogue(shared.lifts + read_lifts(athlete_id))


def read_lifts(owner_id: int | None) -> tuple[Lift, ...]:
    owned = Q(exercise__owner_id=owner_id)
    engagements, aliases, equipment = defaultdict(list), defaultdict(list), defaultdict(list)
    for row in Engagement.objects.filter(owned).values("exercise_id", "muscle", "percent"):
        engagements[row["exercise_id"]].append((row["muscle"], row["percent"]))
    for exercise_id, name in Alias.objects.filter(owned).values_list("exercise_id", "name"):
        aliases[exercise_id].append(name)
    requirements = Exercise.equipment.through.objects.filter(owned)
    for exercise_id, slug in requirements.values_list("exercise_id", "equipmenttype_id"):
        equipment[exercise_id].append(slug)
    return tuple(
        Lift(
            **fields,
            engagements=tuple(sorted(engagements[fields["id"]])),
            aliases=tuple(sorted(aliases[fields["id"]])),
            equipment=frozenset(equipment[fields["id"]]),
            is_own=owner_id is not None,
        )
        for fields in Exercise.objects.filter(owner_id=owner_id).values("id", *PLAIN_FIELDS)
    )
