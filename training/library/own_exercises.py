"""An athlete's own exercises, which count exactly as the library's do."""

import secrets
from dataclasses import replace

from django.db import transaction
from django.utils.text import slugify

from training.athletes.models import Athlete
from training.equipment.models import EquipmentType
from training.library.catalogue import PLAIN_FIELDS
from training.library.lift import Lift
from training.library.models import Engagement


@transaction.atomic
def save_own_exercise(athlete: Athlete, lift: Lift) -> Lift:
    """Stores the value as the athlete's own exercise: a new one if it has no id."""
    if not lift.id:
        lift = replace(lift, slug=f"{slugify(lift.name)[:40] or 'own'}-{secrets.token_hex(5)}")
    lift = replace(lift, staple_rank=None, aliases=(), is_own=True)
    fields = {name: getattr(lift, name) for name in PLAIN_FIELDS}
    exercise, _ = athlete.exercises.update_or_create(slug=lift.slug, defaults=fields)
    exercise.equipment.set(EquipmentType.objects.filter(slug__in=lift.equipment))
    exercise.engagements.all().delete()
    Engagement.objects.bulk_create(
        Engagement(exercise=exercise, muscle=muscle, percent=percent)
        for muscle, percent in lift.engaged.items()
    )
    return replace(lift, id=exercise.pk)
