import csv
import tomllib
from collections import Counter

import pytest

from tests.support.shared import EXPORTS, needs_shared
from training.library.names import NameIndex
from training.library.pictures.movements import movements
from training.library.shipped import shipped_lifts
from training.log.outline import STARTERS
from training.log.programmes.shipped import SHIPPED


def words_in(value):
    if isinstance(value, dict):
        return words_in([*value, *value.values()])
    if isinstance(value, list):
        return {word for item in value for word in words_in(item)}
    return {value}


def test_every_exercise_of_a_shipped_programme_has_a_picture():
    words = words_in([STARTERS, *map(tomllib.loads, SHIPPED.values())])
    used = words & {lift.slug for lift in shipped_lifts()}
    assert len(used) > 30
    assert used - movements().keys() == set()


@pytest.mark.slow
@needs_shared
def test_nearly_all_sets_of_real_hevy_exports_have_a_picture():
    titles = Counter()
    for path in (EXPORTS / "hevy").glob("0*.csv"):
        with path.open(encoding="utf-8-sig", newline="") as file:
            titles.update(row["exercise_title"] for row in csv.DictReader(file))
    index, sets = NameIndex(shipped_lifts()), Counter()
    for title, count in titles.items():
        if lift := index.match(title):
            sets[lift.slug] += count
    assert [slug for slug, _ in sets.most_common(50) if slug not in movements()] == []
    assert sum(sets[slug] for slug in movements()) / sets.total() > 0.9
