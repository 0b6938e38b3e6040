from itertools import product

import pytest

from tests.support.factories import EntryFactory, SetFactory
from training.log.models import Set

pytestmark = pytest.mark.django_db


def test_the_database_and_the_values_agree_on_what_was_attempted():
    entry = EntryFactory()
    cases = product((None, 0, 5), (None, 0, 30), (None, 0, 20), ("normal", "warmup"))
    for reps, seconds, metres, kind in cases:
        done = SetFactory(entry=entry, reps=reps, seconds=seconds, metres=metres, kind=kind)
        is_failed = reps == 0 and not seconds and not metres and kind == "normal"
        assert done.logged.is_failed == is_failed
    attempted = {done for done in Set.objects.all() if done.logged.is_attempted}
    assert set(entry.sets.attempted()) == attempted
