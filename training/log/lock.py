from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

from training.athletes.models import Athlete


@contextmanager
def writing_log(athlete: Athlete) -> Iterator[None]:
    """A transaction in which an athlete's writes take turns, as on SQLite they always do."""
    with transaction.atomic():
        if connection.features.has_select_for_update:
            Athlete.objects.select_for_update(no_key=True).values("pk").get(pk=athlete.pk)
        yield
