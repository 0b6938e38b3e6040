"""The first half of an athlete's revision, which the sets of their open workout leave as it is.

Whatever was read of everything else therefore holds from one set to the next, in any worker.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID, uuid4

from training.athletes.models import Athlete
from training.athletes.revision import acting_for
from training.log.models import Workout

HALF = 18  # of a UUID's 36 characters


def past_revision(athlete: Athlete) -> str:
    return str(athlete.data_revision)[:HALF]


@contextmanager
def writing_only_sets(athlete: Athlete, workout: Workout) -> Iterator[None]:
    """Within `writing_log`, for code that changes only that workout's sets and its end."""
    if not workout.is_open:
        yield
        return
    with acting_for(None):  # so that no statement replaces the whole revision
        yield
        row, past, fresh = Athlete.objects.filter(pk=athlete.pk), past_revision(athlete), uuid4()
        unchanged = row.filter(data_revision__startswith=past)
        if not unchanged.update(data_revision=UUID(past + str(fresh)[HALF:])):
            row.update(data_revision=fresh)  # something else was written since `athlete` was read
