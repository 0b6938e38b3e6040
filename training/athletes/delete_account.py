"""Deleting an account, with everything that belongs to it."""

from axes.models import AccessAttempt, AccessFailureLog, AccessLog
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction

from training.athletes.models import Athlete


class LastAdmin(Exception):
    """The others would be left with nobody to invite athletes or to edit the library."""


@transaction.atomic
def delete_account(athlete: Athlete) -> None:
    # Locked, so that two admins who leave together do not each count on the other.
    admins = Athlete.objects.filter(is_superuser=True, is_active=True).select_for_update()
    if list(admins) == [athlete] and Athlete.objects.exclude(pk=athlete.pk).exists():
        raise LastAdmin
    # These name the athlete without a foreign key, so the cascade misses them.
    for record in (AccessAttempt, AccessFailureLog, AccessLog):
        record.objects.filter(username=athlete.username).delete()
    LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(Athlete), object_id=str(athlete.pk)
    ).delete()
    athlete.delete()
