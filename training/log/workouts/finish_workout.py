from django.db import transaction
from django.utils import timezone

from training.log.models import Workout


@transaction.atomic
def finish(workout: Workout) -> None:
    if workout.in_progress:
        workout.ended_at = max(timezone.now(), workout.started_at)
    workout.is_open = False
    workout.save(update_fields=["ended_at", "is_open"])
    # Entries without sets stay, since a phone may still hold sets for them.
    workout.entries.update(planned_sets=0)
