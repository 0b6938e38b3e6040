"""Brings the shipped library into the database without undoing an admin's edits."""

import hashlib
import json
from collections.abc import Iterable

from django.db import transaction

from training.library.catalogue import PLAIN_FIELDS, read_lifts
from training.library.lift import Lift
from training.library.models import Alias, Engagement, Exercise, Revision

# A digest is VERSION:HASH. Its version is how many of PLAIN_FIELDS it covers, so a new field,
# which has to go at their end, makes a new version and leaves the stored digests valid.
FIRST_VERSION = 12  # its digests are a hash alone
DIGEST_LENGTH = 64  # the column's width


@transaction.atomic
def install_library(shipped: Iterable[Lift]) -> int:
    """Adds new exercises and updates untouched ones. Returns how many it wrote."""
    stored = {lift.slug: lift for lift in read_lifts(None)}
    last_shipped = dict(Exercise.objects.filter(owner=None).values_list("slug", "shipped_digest"))
    slug_by_name = {lift.name.lower(): lift.slug for lift in stored.values()}

    def is_due(lift: Lift) -> bool:
        if slug_by_name.get(lift.name.lower(), lift.slug) != lift.slug:
            return False  # the admin's exercise of that name stands
        if lift.slug not in stored:
            return True
        digest = last_shipped[lift.slug]
        # An older version's digest differs too, and is renewed so that it covers every field.
        return _matches(stored[lift.slug], digest) and digest != _digest(lift)

    due = [lift for lift in shipped if is_due(lift)]
    if due:
        _write(due)
        Revision.advance(None)
    return len(due)


def _digest(lift: Lift) -> str:
    version = len(PLAIN_FIELDS)
    return f"{version}:{_hash(lift, version)}"[:DIGEST_LENGTH]


def _matches(lift: Lift, digest: str) -> bool:
    """An exercise that the admin made has no digest, and matches none."""
    version, _, hashed = digest.rpartition(":")
    return bool(hashed) and _hash(lift, int(version or FIRST_VERSION)).startswith(hashed)


def _hash(lift: Lift, version: int) -> str:
    content = {name: getattr(lift, name) for name in PLAIN_FIELDS[:version]}
    content["bodyweight_share"] = float(lift.bodyweight_share)
    parts = [content, sorted(lift.engagements), sorted(lift.equipment), sorted(lift.aliases)]
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def _write(lifts: list[Lift]) -> None:
    rows = Exercise.objects.bulk_create(
        (
            Exercise(shipped_digest=_digest(lift), **{n: getattr(lift, n) for n in PLAIN_FIELDS})
            for lift in lifts
        ),
        update_conflicts=True,
        unique_fields=["slug"],
        update_fields=[*PLAIN_FIELDS, "shipped_digest"],
    )
    pairs = list(zip(rows, lifts, strict=True))
    requirement = Exercise.equipment.through
    for model in (Engagement, Alias, requirement):
        model.objects.filter(exercise__in=rows).delete()
    Engagement.objects.bulk_create(
        Engagement(exercise=row, muscle=muscle, percent=percent)
        for row, lift in pairs
        for muscle, percent in lift.engagements
    )
    Alias.objects.bulk_create(
        Alias(exercise=row, name=name) for row, lift in pairs for name in lift.aliases
    )
    requirement.objects.bulk_create(
        requirement(exercise=row, equipmenttype_id=slug)
        for row, lift in pairs
        for slug in lift.equipment
    )
